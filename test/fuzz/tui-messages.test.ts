// What either half may receive over the host's channel, through to the lines on the screen.
import { expect, test } from "bun:test"
import fc from "fast-check"
import * as v from "valibot"
import { ServerMessage } from "../../src/protocol/messages.ts"
import { TuiRequest } from "../../src/protocol/requests.ts"
import { fromCommand, toCommandEvent } from "../../src/protocol/wire.ts"
import { indicatorOf } from "../../src/tui/indicator.ts"
import { overviewLines } from "../../src/tui/overview-lines.ts"
import { panelContent } from "../../src/tui/panel-content.ts"
import { fakeContext } from "../fake-host.ts"
import { scratchFolders } from "../scratch.ts"
import { damaged, EXTREMES, shapedLike, textOf, UNSAFE } from "./arbitraries.ts"

const scratch = scratchFolders()
const SEEDED = { seed: 7, numRuns: 60 }
const leaves = {
  string: textOf("constructor", "held: ").map((text) => `x${text}`),
  number: fc.constantFrom(...EXTREMES, ...EXTREMES.map((number) => -1 - number)),
}
const toCommand = (message) => toCommandEvent(message).properties.command
const commandsOf = (schema) => shapedLike(schema, leaves).map(toCommand)
const ofType = (type) => commandsOf(ServerMessage.options.find(({ entries }) => entries.type.literal === type))
const receive = (command) => v.parse(ServerMessage, fromCommand(command))

test("whatever the server says, the screen gets no control character", () => {
  const property = fc.property(ofType("state"), ofType("overview"), fc.nat(200), (first, second, width) => {
    const state = receive(first)
    const panels = state.panels.map((panel) => panelContent(panel, state.text, true))
    const lines = [...panels.flatMap((panel) => panel.lines), ...overviewLines(receive(second), state, width)]
    expect(indicatorOf(state, 0)?.text ?? "").not.toMatch(UNSAFE)
    expect([...panels.map(({ title }) => title), ...lines.map(({ text }) => text)].join("")).not.toMatch(UNSAFE)
  })
  fc.assert(property, SEEDED)
})

test("the server acts on a request exactly when it arrives whole", () => {
  const whole = commandsOf(TuiRequest)
  const junk = fc.jsonValue({ maxDepth: 2 }).map(toCommand)
  const property = fc.property(fc.oneof(whole, damaged(whole), junk), (command) => {
    const done = []
    const { context, tui, shutDown } = fakeContext({}, scratch())
    context.answering.set("on")
    context.tui.onHold((id) => done.push(id))
    context.answering.onChange((state) => done.push(state))
    context.away.onChange(() => done.push("away"))
    const message = fromCommand(command)
    tui.say(message)
    shutDown()

    const holds = message?.type === "hold" && typeof message.questionId === "string"
    const pauses = message?.type === "pause" && message.paused === true
    // No check has been offered, so none can be chosen.
    const goesAway = message?.type === "away" && message.on === true && (message.check ?? "") === ""
    expect(done).toEqual(holds ? [message.questionId] : pauses ? ["paused"] : goesAway ? ["away"] : [])
  })
  fc.assert(property, { ...SEEDED, numRuns: 300 })
})

test("any message crosses V1's command channel unchanged, and other commands are not ours", () => {
  const property = fc.property(shapedLike(TuiRequest, leaves), (message) => {
    expect(fromCommand(toCommand(message))).toEqual(message)
    expect(fromCommand(`other.${toCommand(message)}`)).toBeUndefined()
  })
  fc.assert(property, SEEDED)
})
