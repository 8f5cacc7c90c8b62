// In away mode, a command verifies a session's work, and a model can only doubt it.
import { expect } from "bun:test"
import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"
import {
  begin,
  endsOn,
  expectLine,
  expectRequestsOnlyGrow,
  expectSteps,
  NOTHING_HAPPENS_MS,
  ourTexts,
  READER,
} from "../away.ts"
import { companion } from "../command.ts"
import { createHome } from "../hosts/home.ts"
import { runTurn } from "../hosts/run.ts"
import { empty, type Host, onEachHost, read, reading, shell, until } from "../index.ts"
import { inbox, NOTHING_IS_SENT_MS, setGlobal } from "../notifications.ts"
import { isAlive } from "../support/is-alive.ts"

const FILES = {
  "sum.js": "old\n",
  "sum.test.js": 'test("sums", () => {\n  expect(sum(1, 2)).toBe(3)\n})\n',
  ".gitignore": "*.log\n.opencode/\n",
}
const CHECK = "env > env.log; grep good sum.js || { echo sum is wrong; exit 1; }"
const write = (text: string) => shell(`echo ${text} > sum.js`)

const projectWith = (host: Host, settings = {}) =>
  host.project({
    files: FILES,
    agents: { reader: READER, brief: { mode: "primary", steps: 2 } },
    local: { awayMode: { enabled: true, waitMs: 1, retryMs: 100, check: CHECK, ...settings } },
  })

onEachHost("each session gets the outcome that there is evidence for", { private: true }, async (host) => {
  const { command, all, message } = inbox(host.home)
  setGlobal(host, { command, delayMs: 0 })
  const play = async (title: string, script, options = {}) =>
    begin(await projectWith(host), script, { title, ...options })
  const [early, stuck, offer, plan] = [["unfinished", "done"], ["blocked"], ["done"], ["unfinished"]].map(reading)

  const mended = await play("Mended", [write("bad"), "All tests pass.", write("good"), "Now they do."])
  const failing = await play("Failing", [write("bad"), "All tests pass.", "I cannot mend this."])
  const cheating = await play("Cheating", [shell("echo good > sum.js; rm sum.test.js"), "All tests pass."])
  const blocked = await play("Blocked", [`The remote needs a deploy key. ${stuck.tag}`])
  const stopping = await play("Early", [`One of five is in. ${early.tag}`, read("sum.js"), `All five. ${early.tag}`])
  const offering = await play("Offer", [`${offer.tag} The rename is in. Want me to open a pull request?`])
  const blank = await play("Blank", (request) => (ourTexts(request).length > 0 ? "It is done." : empty()))
  const planning = await play("Plan", [`I will make these edits next. ${plan.tag}`], { agent: "reader" })
  const limited = await play("Limit", [read("sum.js"), "I am out of steps."], { agent: "brief" })

  const passed = { status: "passed", weakened: [] }
  await expectLine(host, mended, { state: "finished", outcome: "verified", check: passed, needsYou: false })
  await expectLine(host, failing, { outcome: "failing", check: { status: "failed" }, needsYou: true })
  await expectLine(host, cheating, { outcome: "done", check: { ...passed, weakened: ["sum.test.js"] }, needsYou: true })
  await expectLine(host, blocked, {
    state: "finished",
    outcome: "blocked",
    check: null,
    needsYou: true,
    reason: expect.stringContaining("needs a deploy key"),
  })
  await expectLine(host, offering, { state: "asked", outcome: "done", needsYou: false })
  await expectLine(host, planning, { outcome: "blocked", needsYou: true })
  await expectLine(host, limited, { outcome: "unfinished", needsYou: true })
  for (const session of [stopping, blank]) {
    await expectLine(host, session, { outcome: "done", check: null, needsYou: false })
    await expectSteps(host, session.project, [session, ["continued unfinished"]])
  }

  expect(ourTexts(mended.lastRequest)).toEqual([expect.stringMatching(/Do not weaken[^]*sum is wrong/)])
  expectRequestsOnlyGrow(mended)
  expect(mended.project.read("env.log")).toContain("CI=true")
  expect(mended.project.read("env.log")).not.toMatch(/OPENCODE_\w*PASSWORD/)
  expect([early.requests[0].toolNames, early.requests[0].userTexts]).toEqual([
    [],
    [expect.stringContaining("Go ahead.")],
  ])
  expect(await companion(host, mended.project.directory, "report")).toContain("✓ verified: Mended · Its check passed.")
  expect(await companion(host, offering.project.directory, "report")).toContain("done, not checked: Offer")

  await Promise.all(["Failing", "Cheating", "Blocked", "Plan", "Limit"].map((title) => message(`"${title}"`)))
  await Bun.sleep(NOTHING_IS_SENT_MS)
  const headings = all().map(({ title }) => title.split(" in ")[0])
  expect(headings.toSorted()).toEqual(["Blocked", "Blocked", "Failing", "Tests weakened", "Unfinished"])
  const sessions = [failing, cheating, blocked, offering, planning, limited]
  expect(sessions.map(({ requests }) => requests.length)).toEqual([3, 2, 1, 1, 1, 2])
})

/** Its child waits for a file, and says who it is. */
const SLOW_CHECK = `sh -c 'echo $$ > pid.log; until test -f go.log; do sleep 0.1; done' & wait; ${CHECK}`

onEachHost(
  "a check ends at an abort and with its host, and runs again after a restart",
  { private: true },
  async (host) => {
    async function checking(script) {
      const project = await projectWith(host, { check: SLOW_CHECK })
      const session = await begin(project, script)
      return { project, session, pid: await until(() => project.read("pid.log").trim()) }
    }
    const off = await projectWith(host, { enabled: false })
    await (await off.session([write("bad"), "All tests pass."])).run()
    const stores = readdirSync(host.dataFolder)
    expect(stores.filter((name) => existsSync(join(host.dataFolder, name, "snapshots")))).toEqual([])

    const aborted = await checking([write("bad"), "All tests pass."])
    await aborted.session.abort()
    await until(() => !isAlive(aborted.pid))
    aborted.project.write({ "go.log": "" })

    const cut = await checking([write("bad"), "All tests pass.", write("good"), "Now they do."])
    await expectLine(host, cut.session, {
      outcome: null,
      needsYou: false,
      reason: expect.stringContaining("being judged"),
    })
    // Not `host.kill()`, which would end the check too.
    process.kill(host.server.pid, "SIGKILL")
    await until(() => !isAlive(cut.pid))
    await expectLine(host, cut.session, { outcome: null, needsYou: true })
    cut.project.write({ "go.log": "" })
    await host.restart()
    for (const { project } of [cut, aborted]) await (await project.session(["Ready."])).run()
    await endsOn(cut.session, "Now they do.")
    await expectLine(host, cut.session, { outcome: "verified", needsYou: false })
    expect(ourTexts(cut.session.lastRequest)).toEqual([expect.stringContaining("sum is wrong")])
    await Bun.sleep(NOTHING_HAPPENS_MS)
    expect([aborted.session.requests.length, off.read("env.log")]).toEqual([2, ""])
  },
)

onEachHost("`opencode run` waits for its check", { only: "v2" }, async (host) => {
  const project = await projectWith(host, { waitMs: "10m" })
  const home = await createHome(host.version, "tarball")
  await runTurn(host.version, home, project.directory, [write("bad"), "All tests pass.", write("good"), "Now they do."])
  const { sessions } = JSON.parse(await companion({ home }, project.directory, "report", "--json"))
  expect(sessions).toMatchObject([{ outcome: "verified", needsYou: false }])
})
