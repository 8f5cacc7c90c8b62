// Each state of a session, and each kind of item that needs a person, as the installed plugin writes them to its debug log.
import { expect } from "bun:test"
import { cutOff } from "../delegation.ts"
import { BACKGROUND_SUBAGENTS, empty, hang, httpError, onEachHost, question, shell, subagent, until } from "../index.ts"

const COLOUR = { question: "Which colour?", options: ["Red (Recommended)", "Blue"] }
const NESTING = {
  nester: {
    mode: "subagent",
    description: "Delegates",
    permissions: { subagent: "allow", shell: "ask", question: "allow" },
  },
}

async function watchedProject(host, { smartQuestions = false, ...options } = {}) {
  const project = await host.project({ ...options, local: { debugLog: "debug.log", smartQuestions } })
  const logged = (pattern: string) =>
    Array.from(project.read("debug.log").matchAll(new RegExp(pattern, "g")), ([, text]) => text)
  /** Waits for as many lines as are expected, since the plugin hears of things a little after the host has done them. */
  async function expectLogged(pattern: string, expected: string[]) {
    await until(
      () => logged(pattern).length >= expected.length,
      () => `${expected} in\n${project.read("debug.log")}`,
    )
    expect(logged(pattern)).toEqual(expected)
  }
  return {
    project,
    async start(script) {
      const session = await project.session(script)
      await session.prompt()
      return session
    },
    expectStates: ({ id }, ...states: string[]) => expectLogged(`session ${id}: (.*)`, states),
    expectItems: (kind: string, { id }, ...changes: string[]) =>
      expectLogged(`debug ${kind} \\S+ in ${id}: (.*)`, changes),
    expectLogged,
  }
}

onEachHost("a session runs, retries, finishes, fails or is aborted", async (host) => {
  const { start, expectStates } = await watchedProject(host)

  await expectStates(await start(["Done."]), "running", "finished")
  await expectStates(await start([httpError(401, "Bad key")]), "running", "failed (auth, 401)")
  await expectStates(await start([httpError(400, "No")]), "running", "failed (refused, 400)")
  await expectStates(
    await start([httpError(503, "Down"), "Done."]),
    "running",
    "retrying (retry 1)",
    "running",
    "finished",
  )

  const asking = await start(["Which name do you prefer?", "A summary.", "A summary."])
  await asking.idle()
  await asking.compact()
  asking.follow(["Done."])
  await asking.run()
  await expectStates(asking, "running", "asked", "running", "asked", "running", "finished")

  await expectStates(await start(cutOff(host, "Half")), "running", "failed (token-limit)")

  const streaming = hang("Half")
  const aborted = await start([streaming, "Done."])
  await until(() => streaming.reached)
  await aborted.abort()
  await aborted.idle()
  // V1 reports the end of an aborted turn several times, and an abort of an idle session as one more.
  await aborted.abort()
  await aborted.run()
  await expectStates(aborted, "running", "aborted (user)", "running", "finished")

  // Here V1 raises no error, so the abort looks like a turn that finished.
  const limited = await start([httpError(429, "Slow down", { "retry-after": "600" })])
  await expectStates(limited, "running", "retrying (retry 1)")
  await limited.abort()
  await expectStates(limited, "running", "retrying (retry 1)", "aborted (user)")
})

onEachHost(
  "neither an overflow that V1 recovers from nor a typed command is a failure",
  { only: "v1" },
  async (host) => {
    const { project, start, expectStates } = await watchedProject(host)
    const overflow = httpError(400, "context_length_exceeded: this model's maximum context length is 100 tokens")
    const session = await start(["Ready.", overflow, "A summary.", "Done."])
    await session.idle()
    await session.run()
    await project.request("POST", `/session/${session.id}/shell`, { agent: "build", command: "echo hello" })
    await expectStates(session, "running", "finished", "running", "finished", "running", "finished")
    expect(session.requests).toHaveLength(4)
  },
)

onEachHost("a session waits for a permission or an answer, until either comes or its turn ends", async (host) => {
  const { start, expectStates, expectItems, expectLogged } = await watchedProject(host, {
    permissions: { shell: "ask" },
  })
  const kinds = [
    {
      kind: "permission",
      ask: shell("echo hello"),
      accept: (s) => s.decide("once"),
      refuse: (s) => s.decide("reject"),
    },
    { kind: "question", ask: question(COLOUR), accept: (s) => s.answer([["Blue"]]), refuse: (s) => s.dismiss() },
  ]
  for (const { kind, ask, accept, refuse } of kinds) {
    const ways = [
      [accept, "finished"],
      [refuse, "aborted (refusal)"],
      [(s) => s.abort(), "aborted (user)"],
    ]
    for (const [act, end] of ways) {
      const session = await start([ask, "Done."])
      await expectStates(session, "running", "waiting")
      await expectItems(kind, session, "opened")
      await act(session)
      // Whether it runs for a moment before it is aborted depends on the order of the host's events.
      await expectLogged(`session ${session.id}: (?!running)(.*)`, ["waiting", end])
      if (act === accept) await expectStates(session, "running", "waiting", "running", end)
      await expectItems(kind, session, "opened", "closed")
    }
  }
})

onEachHost("a root session's state is that of its whole tree", { env: BACKGROUND_SUBAGENTS }, async (host) => {
  const { project, start, expectStates, expectItems } = await watchedProject(host, { agents: NESTING })

  const grandchild = subagent({
    agent: "nester",
    script: [shell("echo hello"), question(COLOUR), httpError(503, "Down"), "Found it."],
  })
  const root = await start([subagent({ agent: "nester", script: [grandchild, "It was found."] }), "Done."])
  await expectStates(root, "running", "waiting")
  await expectItems("permission", grandchild.child, "opened")
  await project.child(grandchild).decide("once")
  await expectItems("question", grandchild.child, "opened")
  await project.child(grandchild).answer([["Blue"]])
  await expectStates(
    root,
    "running",
    "waiting",
    "running",
    "waiting",
    "running",
    "retrying (retry 1)",
    "running",
    "finished",
  )

  // The parent's own turn is over, and its child's is not.
  const working = hang("Found it.")
  const afterChildStarts = async () => (await until(() => working.reached), "Waiting.")
  const parent = await start([subagent({ background: true, script: [working] }), afterChildStarts, "Read."])
  await until(() => parent.requests.length === 2)
  await parent.idle()
  await Bun.sleep(300)
  await expectStates(parent, "running")
  working.release()
  await until(() => parent.requests.length === 3)
  await parent.idle()
  await expectStates(parent, "running", "finished")
})

onEachHost("the debug log has each decision with its reason", async (host) => {
  const smartQuestions = { timeoutMs: 0, deferAfterMs: 1 }
  const { start, expectItems, expectLogged } = await watchedProject(host, { smartQuestions })
  const task = subagent({ script: [empty(), "The report."] })
  const session = await start([
    question({ ...COLOUR, options: ["Red", "Blue"] }),
    question(COLOUR),
    question({ ...COLOUR, stakes: "money" }),
    task,
    "Done.",
  ])
  await session.idle()

  await expectItems(
    "question",
    session,
    "sent back for a recommendation (1 of 3)",
    "closed",
    "opened",
    'counting down to [["Red (Recommended)"]]',
    "the second opinion says routine",
    'answered with [["Red (Recommended)"]] (recommended)',
    "opened",
    "left to a person (stakes, money)",
    "deferred, with nothing picked",
  )
  await expectLogged(`subagent ${task.child.id}: (.*)`, [
    "empty, so the treatment is finalize",
    "empty, so the remedy is finalized",
  ])
})

onEachHost("a question that opens after its turn was aborted waits for nobody", { only: "v1" }, async (host) => {
  const holdsQuestions = `export default async () => ({ "tool.execute.before": () => new Promise((go) => {
    const timer = setInterval(async () => (await Bun.file(import.meta.dir + "/../../go").exists()) && go(clearInterval(timer)), 20)
    Bun.write(import.meta.dir + "/../../held", "yes")
  }) })`
  const { project, start, expectStates } = await watchedProject(host, {
    files: { ".opencode/plugins/hold.js": holdsQuestions },
  })
  const session = await start([question(COLOUR), "Done."])
  await until(() => project.read("held"))
  await session.abort()
  await session.idle()
  project.write({ go: "" })
  await session.question()
  await session.run()
  await expectStates(session, "running", "aborted (user)", "running", "finished")
})
