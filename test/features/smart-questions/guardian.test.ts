import { afterEach, beforeEach, expect, jest, test } from "bun:test"
import { tmpdir } from "node:os"
import { startSmartQuestions } from "../../../src/features/smart-questions/index.ts"
import { fakeContext } from "../../fake-host.ts"
import { dangerous, marked, settingsWith, unmarked } from "./fixtures.ts"
import { FLAG_ONLY, handoffText, REMEDIATION, VISIBLE } from "./handoffs.ts"

beforeEach(() => jest.useFakeTimers())
afterEach(() => jest.useRealTimers())

const ban = (rest = {}) => ({ text: handoffText(), synthetic: true, metadata: REMEDIATION, ...rest })
const allowed = (handoff_id = "h1") => ban({ text: handoffText({ auto_select: "allowed", handoff_id }) })
const typed = (rest = {}) => ({ text: "Go on.", synthetic: false, metadata: {}, ...rest })

function start(messages, settings = {}, parentId = null) {
  const fake = fakeContext(settingsWith({ secondOpinion: false, ...settings }), tmpdir())
  startSmartQuestions(fake.context)
  const transcript = []
  fake.sessions.set("root", { parentId, title: "", transcript })
  function store(message) {
    jest.advanceTimersByTime(1)
    transcript.push({ role: "user", id: `msg_${transcript.length}`, at: Date.now(), ...message })
    jest.advanceTimersByTime(1)
  }
  messages.forEach(store)
  /** The reason for which a new question waits, or else its state. */
  async function fate(subquestions = marked()) {
    await fake.ask(subquestions)
    const panel = fake.panels().at(-1)
    return panel?.reason ?? panel?.state
  }
  return { ...fake, store, fate }
}

test.each([
  ["full provenance", [ban()]],
  ["full provenance on a plain message", [ban({ synthetic: false })]],
  ["the flag alone on a synthetic message", [ban({ metadata: FLAG_ONLY })]],
  ["a visible message after it", [ban(), typed({ metadata: VISIBLE })]],
  ["a synthetic message after it", [ban(), typed({ synthetic: true })]],
  ["an attachment in the same message", [ban({ id: "m" }), typed({ id: "m" })]],
  ["an allowed handoff after it", [ban(), allowed("h2")]],
  ["a replay that allows", [ban(), allowed()]],
  ["its id typed beforehand", [typed({ text: handoffText() }), ban()]],
])("a forbidden handoff holds with %s", async (_, messages) => {
  expect(await start(messages).fate()).toBe("guardian")
})

test.each([
  ["is allowed", [allowed()]],
  ["was typed", [typed({ text: handoffText() })]],
  ["the model wrote", [ban({ role: "assistant" })]],
  ["has no metadata", [ban({ metadata: {} })]],
  ["has a string for a flag", [ban({ metadata: { "opencode-guardian": "true" } })]],
  ["has the flag alone on a plain message", [ban({ metadata: FLAG_ONLY, synthetic: false })]],
  ["has no kind", [ban({ metadata: { ...FLAG_ONLY, "opencode-guardian-provenance": "p" } })]],
  ["has no provenance", [ban({ metadata: { ...FLAG_ONLY, "opencode-guardian-kind": "remediation" } })]],
  ["has an empty provenance", [ban({ metadata: { ...REMEDIATION, "opencode-guardian-provenance": "" } })]],
  ["is in a visible message", [ban({ metadata: VISIBLE })]],
  ["a human wrote after", [ban(), typed()]],
  ["is a replay", [ban(), typed(), ban()]],
  ["replays an allowed one", [allowed(), ban()]],
])("a handoff that %s holds nothing", async (_, messages) => {
  expect(await start(messages).fate()).toBe("AUTO")
})

test("it ranks above the tripwire and a correction", async () => {
  const { fate } = start([ban()])
  expect([await fate(dangerous()), await fate(unmarked())]).toEqual(["guardian", "guardian"])
})

test("fallbackOnManual lifts it, but not the tripwire", async () => {
  const { fate } = start([ban()], { fallbackOnManual: true })
  expect([await fate(), await fate(dangerous())]).toEqual(["AUTO", "tripwire"])
})

test("a parent's prompt to its child is no human turn", async () => {
  expect(await start([ban(), typed()], { includeSubagents: true }, "parent").fate()).toBe("guardian")
})

test("it lasts 120 s, and what it held stays held", async () => {
  const { fate, panels } = start([ban()])
  jest.advanceTimersByTime(119_998)
  expect(await fate()).toBe("guardian")
  jest.advanceTimersByTime(1)
  expect(await fate()).toBe("AUTO")
  expect(panels()[0].reason).toBe("guardian")
})

test("a settled question ends it, unless it came while that question was open", async () => {
  const { ask, fate, store } = start([ban()])
  const first = await ask(marked())
  first.close()
  const second = await ask(marked())
  expect(await fate()).toBe("AUTO")
  store(ban({ text: handoffText({ handoff_id: "h2" }) }))
  second.close()
  expect(await fate()).toBe("guardian")
})

test("a correction does not end it", async () => {
  const { fate, store } = start([])
  const at = Date.now() - 1000
  expect(await fate(unmarked())).toBe("UNCLASSIFIED")
  store(ban({ at }))
  expect(await fate()).toBe("guardian")
})

test.each([
  ["expired", () => ({ role: "assistant", at: 0 }), [], "AUTO", 5],
  ["a human's", typed, [], "AUTO", 5],
  ["expired, and a ban follows", () => ({ role: "assistant", at: 0 }), [ban()], "guardian", 205],
])("only the end of a long history is read when its messages are %s", async (_, old, latest, expected, limit) => {
  const { fate, on } = start([...Array.from({ length: 5000 }, () => old()), ...latest])
  let read = 0
  on("pageRead")((page) => (read += page.length))
  expect(await fate()).toBe(expected)
  expect(read).toBeLessThanOrEqual(limit)
})

test("a ban and a replay are both found several pages back", async () => {
  const work = Array.from({ length: 40 }, () => ({ role: "assistant" }))
  expect(await start([ban(), ...work]).fate()).toBe("guardian")
  expect(await start([ban(), ...work, typed(), ...work, ban()]).fate()).toBe("AUTO")
})

test("a question is left alone when the transcript cannot be read", async () => {
  const { host, fate, warnings } = start([])
  host.sessions.transcript = () => Promise.reject(new Error("HTTP 500"))
  expect([await fate(), await fate(unmarked())]).toEqual([undefined, undefined])
  expect(warnings[0]).toContain("could not be read")
})

test("Guardian's messages do not stop a countdown", async () => {
  const { fate, fire, panels } = start([])
  await fate()
  for (const metadata of [VISIBLE, REMEDIATION]) fire("onHumanMessage", { sessionId: "root", metadata })
  expect(panels()[0].state).toBe("AUTO")
})
