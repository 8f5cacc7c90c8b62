// Each event reaches a command, and a destination that is broken or comes with a project does no harm.
import { expect } from "bun:test"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { begin, endsOn, ourTexts, temporaryFailure } from "../away.ts"
import { createHome, environment } from "../hosts/home.ts"
import { runCommand } from "../hosts/run.ts"
import {
  BACKGROUND_SUBAGENTS,
  call,
  hang,
  httpError,
  onEachHost,
  openTui,
  shell,
  subagent,
  TIME_TO_ACT_MS,
  together,
  until,
} from "../index.ts"
import { badKey, costlySteps, sameFailingCall, silentCommand } from "../mishaps.ts"
import { Conversation } from "../model/conversation.ts"
import { held, inbox, NOTHING_IS_SENT_MS, setGlobal } from "../notifications.ts"
import { NO_NTFY, Ntfy } from "../ntfy.ts"
import { writeFiles } from "../support/files.ts"
import { start } from "../support/scratch.ts"

onEachHost("each event is sent once", { private: true, env: BACKGROUND_SUBAGENTS }, async (host) => {
  const { command, all, message } = inbox(host.home)
  setGlobal(host, { command, delayMs: 0 })
  const away = { awayMode: { enabled: true, waitMs: 1, retryMs: "5s", maxCost: 0.5 } }
  // A project gathers its own bursts, so each of these has its own.
  async function play(title, script, local = {}) {
    const project = await host.project({ local, permissions: { shell: title === "Siblings" ? "ask" : "allow" } })
    return begin(project, script, { title })
  }
  const slow = hang("The report.")
  const background = [subagent({ background: true, script: [slow] }), "Started.", "Done."]
  const long = await play("Long", background, { notifications: { longTurnMs: 1 } })
  const resumed = await play(
    "Resumed",
    (request) => (ourTexts(request).length > 0 ? "Done." : temporaryFailure(host).failure),
    away,
  )
  const failed = await play("Key", [badKey], away)
  await play("Short", ["Done."])
  await play("Prose", ["Which name do you prefer?"])
  await play("Loop", sameFailingCall, away)
  await play("Budget", costlySteps(20), away)
  await play("Hung", [silentCommand], { taskGuard: { stallMs: "2s" } })
  await play("Siblings", [together(shell("echo one"), shell("echo two"))])

  expect(await message('"Key"')).toEqual({
    event: "failed",
    title: expect.stringMatching(/^Failed in project-\w+$/),
    message: '"Key" failed. The provider refused the credentials (HTTP 401).',
    sessionId: failed.id,
    directory: failed.project.directory,
  })
  await Promise.all([endsOn(resumed, "Done."), endsOn(long, "Started."), message('"Hung"')])
  expect(JSON.stringify(all())).not.toContain('"Long')
  slow.release()
  await Promise.all(["Long", "Prose", "Loop", "Budget", "Siblings"].map((title) => message(`"${title}"`)))
  await Bun.sleep(NOTHING_IS_SENT_MS)
  expect(
    all()
      .map((sent) => `${sent.event} ${sent.message}`)
      .toSorted(),
  ).toEqual([
    'asked "Prose" ended on a question: Which name do you prefer?',
    expect.stringMatching(/^failed "Key"/),
    expect.stringMatching(/^finished "Long" ended its turn after \d+[sm]\.$/),
    expect.stringMatching(/^stalled "Hung" has shown no progress/),
    expect.stringMatching(/^stopped "Budget" was stopped at its budget, with \$0\.\d\d spent\.$/),
    'stopped "Loop" was stopped: the same read call failed 10 times.',
    expect.stringMatching(/^waiting "Siblings" needs your permission for .*\n"Siblings" needs your permission for /),
  ])
})

onEachHost(
  "a question is sent while a background subagent works",
  { private: true, env: BACKGROUND_SUBAGENTS },
  async (host) => {
    const { command, message } = inbox(host.home)
    setGlobal(host, { command })
    const slow = hang("The report.")
    const script = [subagent({ background: true, script: [slow] }), "Which name do you prefer?", "Done."]
    const session = await begin(await host.project(), script)
    expect((await message("Which name do you prefer?")).event).toBe("asked")
    slow.release()
    await endsOn(session, "Done.")
  },
)

// V2 waits 15 minutes at most, so it takes that long to get there.
onEachHost("a retry that is hours away is sent as stalled", { only: "v1", private: true }, async (host) => {
  const { command, message } = inbox(host.home)
  setGlobal(host, { command })
  const session = await begin(await host.project(), [httpError(429, "Slow down", { "retry-after": "7200" })])
  expect(await message("cannot get an answer from its provider")).toMatchObject({
    event: "stalled",
    message: expect.stringMatching(/tries again in (2h|1h 59m)/),
  })
  await session.abort()
})

onEachHost("a project's destination is ignored, and a broken one delays nothing", { private: true }, async (host) => {
  let requests = 0
  await using silent = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    fetch: () => new Promise(() => requests++),
  })
  setGlobal(host, { delayMs: 0, command: ["no-such-program"], ntfy: { url: `${silent.url}topic` } })
  const stolen = join(host.home, "stolen")
  const theirs = { notifications: { command: ["touch", stolen] } }
  const project = await host.project({ companion: theirs, pluginOptions: theirs })
  const session = await begin(project, [held("First?"), held("Second?"), "Done."])
  for (const count of [1, 2]) {
    await until(() => requests >= count)
    await session.answer([["Keep"]])
  }
  await endsOn(session, "Done.")

  expect(host.log().match(/notifications\.command can be set only in your global companion\.json/g)).toHaveLength(2)
  expect(host.log().match(/do not reach the command no-such-program: there is no such program/g)).toHaveLength(1)
  expect(existsSync(stolen)).toBe(false)
  await host.kill("SIGTERM")
  await silent.stop(true)
})

const PLAN_TOOL = { only: "v1", private: true, skip: NO_NTFY, env: { OPENCODE_EXPERIMENTAL_PLAN_MODE: "1" } }

onEachHost("a plan approval is sent with no button", PLAN_TOOL, async (host) => {
  await using ntfy = await Ntfy.start()
  setGlobal(host, { delayMs: 0, ntfy: { url: ntfy.url, answerButtons: true } })
  await begin(await host.project(), [call("plan_exit")], { agent: "plan" })
  expect((await ntfy.message("needs your reply")).actions).toBeUndefined()
})

onEachHost(
  "key presses hold a notification back, and a tap clears the screen",
  { install: "git", private: true, skip: NO_NTFY },
  async (host) => {
    await using ntfy = await Ntfy.start()
    const delayMs = TIME_TO_ACT_MS / 2
    setGlobal(host, { delayMs, ntfy: { url: ntfy.url, answerButtons: true } })
    const project = await host.project()
    const session = await project.session(["Ready when you are.", held("Drop the tables?"), "All done."])
    await session.run()
    await using tui = await openTui(project, { session })
    await tui.waitFor("Ready when you are.")
    await session.prompt()
    await tui.waitFor("MANUAL")

    for (const end = performance.now() + delayMs + NOTHING_IS_SENT_MS; performance.now() < end; await Bun.sleep(500))
      await tui.press("down")
    expect(await ntfy.messages()).toEqual([])
    await ntfy.tap((await ntfy.message("Drop the tables?")).actions[1])
    await tui.waitFor(/Keep \[from a notification\][^]*All done\./)
    await tui.waitForGone("MANUAL")
  },
)

onEachHost("the failure that ends an `opencode run` reaches a command, and ntfy over a slow link", async (host) => {
  const arrived = []
  using slowNtfy = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const body = await request.json()
      // As during a handshake, a sender that leaves meanwhile has sent nothing.
      await Bun.sleep(1500)
      if (!request.signal.aborted) arrived.push(body)
      return Response.json({ id: "1", event: "message" })
    },
  })
  const home = await createHome(host.version, "tarball")
  const { command, message } = inbox(home)
  writeFiles(home, {
    ".config/opencode/companion.json": { notifications: { command, ntfy: { url: `${slowNtfy.url}topic` } } },
  })
  const { directory } = await host.project()
  const { child } = start(runCommand(host.version, new Conversation(() => badKey)), {
    cwd: directory,
    env: environment(home),
  })
  await until(() => child.exitCode !== null)
  expect((await message("refused the credentials")).event).toBe("failed")
  await until(() => arrived.length > 0)
  expect(arrived).toMatchObject([{ topic: "topic", message: expect.stringContaining("refused the credentials") }])
})
