// Work that shows little or never ends: background commands, a server in the foreground, slow arguments, endless text.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { begin, endsOn, expectLine, expectSteps, ourTexts } from "../away.ts"
import { notices, unwrap } from "../delegation.ts"
import { call, type Host, onEachHost, shell, subagent, together, until } from "../index.ts"
import { inbox, setGlobal } from "../notifications.ts"
import { probedProject } from "../probe/project.ts"

/** Well above the pauses of a healthy turn on a loaded machine. */
const STALL_MS = 8000
const HUNG = "it was hung, with no progress for"

/** Runs until the project has this file. */
const waitFor = (file: string, meanwhile = ":") => `until [ -e ${file} ]; do ${meanwhile}; sleep 0.3; done; echo ended`
const inBackground = (file: string) => call("shell", { command: waitFor(file), background: true })

async function* ticks<Step>(step: Step, count = Infinity, ms = 250) {
  for (let tick = 0; tick < count; tick++) yield await Bun.sleep(ms).then(() => step)
}

async function* thenSilence() {
  yield* ticks("piece" as const, 4)
  await new Promise(() => {})
}

const CONTENT = Array.from({ length: 200 }, (_, line) => `line ${line}`).join("\n")
const write = ({ generation }: Host, file: string, pace) =>
  together(call("write", { [generation === "v1" ? "filePath" : "path"]: file, content: CONTENT }), { pace })
const slowly = () => ticks("piece", (1.5 * STALL_MS) / 250)

async function start(host: Host) {
  const box = inbox(host.home)
  setGlobal(host, { command: box.command, delayMs: 0, longTurnMs: 0 })
  async function open(local = {}) {
    const project = await host.project({ local: { taskGuard: { stallMs: STALL_MS, pollMs: 50 }, ...local } })
    // A project's first turn is silent for as long as the host takes to set it up.
    await (await project.session(["Ready."])).run()
    return project
  }
  const [plain, away] = await Promise.all([open(), open({ awayMode: { enabled: true, waitMs: 1 } })])
  async function resultOf(task) {
    const parent = await begin(plain, [task, "Done."])
    await endsOn(parent, "Done.")
    return unwrap(parent.toolResults[0])
  }
  const sent = (title: string) => box.all().flatMap(({ message }) => (message.includes(title) ? message : []))
  return { host, box, plain, away, resultOf, sent }
}

const streams = ({ host, box, plain, away, resultOf, sent }) => ({
  async slowSubagent() {
    expect(await resultOf(subagent({ script: [write(host, "slow.txt", slowly()), "Written."] }))).toContain("Written.")
    expect(plain.read("slow.txt")).toBe(CONTENT)
  },
  async slowRoot() {
    const root = await begin(away, [write(host, "slow.txt", slowly()), "Written."])
    await endsOn(root, "Written.")
    expect([away.read("slow.txt"), ourTexts(root.lastRequest)]).toEqual([CONTENT, []])
  },
  async silenceInArgument() {
    const result = await resultOf(subagent({ script: [write(host, "silent.txt", thenSilence())] }))
    expect(result).toContain(`${HUNG} ${host.generation === "v1" ? 32 : 8} seconds`)
  },
  async keepAlivesInArgument() {
    expect(await resultOf(subagent({ script: [write(host, "pings.txt", ticks("keep-alive"))] }))).toContain(HUNG)
  },
  async endlessText() {
    const trickle = ticks("I will now check the file again. ".repeat(8))
    expect(await resultOf(subagent({ script: [{ trickle }] }))).toContain(`${HUNG} 8 seconds`)
  },
  async serverInForeground() {
    const server = shell(waitFor("stop-foreground", "date"), { timeoutMs: 3_600_000 })
    const root = await begin(away, [server, "Served."], { title: "Foreground" })
    await box.message("has had a command running for")
    await expectLine(host, root, { state: "running", needsYou: true, reason: expect.stringContaining("never end") })
    away.write({ "stop-foreground": "" })
    await endsOn(root, "Served.")
    await expectLine(host, root, { state: "finished", needsYou: false })
    await expectSteps(host, away, [root, []])
    expect(sent("has had a command running for")).toHaveLength(1)
  },
})

const backgroundCommands = ({ host, box, plain, away, resultOf, sent }) => ({
  async testsAndServer() {
    const tests = await begin(away, [inBackground("stop-tests"), "They run.", "They pass."], { title: "Suite" })
    const server = await begin(away, [inBackground("stop-server"), "It is up.", "It is down."], { title: "Server" })
    await endsOn(tests, "They run.")
    // The sign that more than `stallMs` has passed.
    await resultOf(subagent({ script: [{ trickle: ticks("", 1), pause: () => new Promise(() => {}) }] }))
    await expectLine(host, tests, { state: "running", outcome: null, needsYou: false })
    expect(sent("Suite")).toEqual([])
    away.write({ "stop-tests": "" })
    await expectLine(host, tests, { state: "finished", outcome: "done", needsYou: false })
    expect(tests.said).toContain("They pass.")

    await box.message("has had a command running in the background")
    await expectLine(host, server, { state: "finished", outcome: "done", needsYou: true })
    away.write({ "stop-server": "" })
    await endsOn(server, "It is down.")
    await expectLine(host, server, { state: "finished", needsYou: false })
    expect(sent("Suite")).toEqual([expect.stringContaining("ended its turn")])
  },
  async quickCommand() {
    const root = await begin(plain, (_, turn) =>
      turn === 0 ? call("shell", { command: "true", background: true }) : "Over.",
    )
    await endsOn(root, "Over.")
    await expectLine(host, root, { state: "finished", needsYou: false })
  },
  async lateReport() {
    const task = subagent({ script: [inBackground("stop-late"), "The tests are running.", "All 12 pass."] })
    const result = resultOf(task)
    await until(() => task.child.requests.length === 2)
    await plain.child(task).idle()
    plain.write({ "stop-late": "" })
    expect(await result).toMatch(/\[companion\] .*background command.*\nThe tests are running\.\n\nAll 12 pass\.\n/)
  },
  async partialReport() {
    const task = subagent({
      background: true,
      script: [inBackground("stop-partial"), "The tests are running.", "Late."],
    })
    const parent = await begin(plain, (request, turn) =>
      turn === 0 ? task : request.userTexts.some((text) => text.startsWith("<subagent")) ? "Read." : "Waiting.",
    )
    await endsOn(parent, "Read.")
    expect(notices(parent)).toEqual([expect.stringMatching(/background command.*partial.*\nThe tests are running\./)])
    plain.write({ "stop-partial": "" })
  },
})

onEachHost("long work is waited for, and what may never end is not", { private: true }, async (host) => {
  const stage = await start(host)
  // V1 has no background commands.
  const cases = { ...streams(stage), ...(host.generation === "v2" && backgroundCommands(stage)) }
  await Promise.all(Object.values(cases).map((play) => play()))
})

const BARE_V2 = { only: "v2", install: "none", private: true } as const

onEachHost("a background command outlasts a reload, but no restart", BARE_V2, async (host) => {
  const { project, event, hotReload } = await probedProject(host)
  const waiting = async (file: string) => {
    const session = await begin(project, [inBackground(file), "It runs.", "It has ended."])
    await endsOn(session, "It runs.")
    return session
  }
  const [reloaded, unheard, unloaded] = await Promise.all(["reloaded", "unheard", "unloaded"].map(waiting))
  hotReload()
  for (const session of [reloaded, unheard, unloaded]) await event(session, "command-started", 2)
  await expectLine(host, reloaded, { state: "running" })
  project.write({ reloaded: "" })
  await endsOn(reloaded, "It has ended.")
  await expectLine(host, reloaded, { state: "finished" })

  project.write({ cut: "", unheard: "" })
  await event(unheard, "command-ended")
  await expectLine(host, unheard, { state: "finished" })
  rmSync(join(project.directory, "cut"))

  // Unlike `project.reload`, this aborts nothing first.
  await project.api.reload()
  await (await project.session(["Ready."])).run()
  project.write({ unloaded: "" })
  await expectLine(host, unloaded, { state: "finished" })

  const killed = await waiting("killed")
  await expectLine(host, killed, { state: "running" })
  await host.kill()
  project.write({ killed: "" })
  await host.restart()
  await (await project.session(["Ready."])).run()
  await expectLine(host, killed, { state: "finished" })
})
