// What is recorded of each kind of call, and what never is.
import { expect } from "bun:test"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { call, edit, git, onEachHost, OTHER_MODEL, question, read, shell, subagent, together, until } from "../index.ts"

const command = [process.execPath, join(import.meta.dir, "../support/failing-mcp.ts")]
const HOST_CONFIG = {
  v1: { permission: { bash: { "touch forbidden": "deny" } }, mcp: { remote: { type: "local", command } } },
  v2: {
    permissions: [{ action: "shell", resource: "touch forbidden", effect: "deny" }],
    mcp: { servers: { remote: { type: "local", command, codemode: false } } },
  },
}

async function exported(project) {
  const reader = await project.session([call("adaptive_export"), "Done."])
  await reader.run()
  return JSON.parse(reader.toolResults[0])
}

const summary = (row) => [row.tool_name, row.outcome, row.error_class, row.agent, row.model].join(" ")

onEachHost("every kind of call exports exactly one right row, and projects do not mix", async (host) => {
  const [bash, task] = host.generation === "v1" ? ["bash", "task"] : ["shell", "subagent"]
  const options = {
    ...HOST_CONFIG,
    companion: { smartQuestions: { timeoutMs: 0 } },
    files: { "a.txt": "alpha\n", "secret.env": "KEY=1\n" },
    agents: { scout: { mode: "subagent", description: "Scouts", model: OTHER_MODEL } },
  }
  const [project, neighbour] = await Promise.all([host.project(options), host.project()])
  const next = await neighbour.session([shell("exit 7"), "Done."])
  await next.prompt()

  const session = await project.session((request) =>
    request.toolNames.includes("remote_fetch") ? "Ready." : "Not yet.",
  )
  await until(() => session.run().then(() => session.lastRequest.toolNames.includes("remote_fetch")))
  session.follow([
    together(read("a.txt"), read("missing.txt")),
    edit("a.txt", "omega", "beta"),
    shell("exit 3"),
    shell("touch forbidden"),
    shell("sleep 60", { timeoutMs: 100 }),
    call("no_such_tool"),
    call("read", { wrong: true }),
    call("remote_fetch"),
    question({ question: "Which?", options: ["A", "B"] }),
    subagent({ agent: "scout", script: [read("a.txt"), "Found."] }),
    read("secret.env"),
  ])
  await session.prompt()
  await session.decide("reject")
  await session.idle()
  session.follow([shell("touch started && sleep 60")])
  await session.prompt()
  await until(() => existsSync(join(project.directory, "started")))
  await session.abort()
  await Promise.all([session.idle(), next.idle()])

  const rows = await exported(project)
  expect(rows.map(summary).toSorted()).toEqual(
    [
      "read ok  build main",
      "read error not_found build main",
      "edit error no_match build main",
      `${bash} exit nonzero_exit build main`,
      `${bash} timeout timeout build main`,
      "no_such_tool error unknown_tool build main",
      "read error invalid_arguments build main",
      "remote_fetch error network build main",
      "question cancelled  build main",
      "read ok  scout vendor/other",
      `${task} ok  build main`,
      "read denied  build main",
      `${bash} denied  build main`,
      `${bash} cancelled  build main`,
    ].toSorted(),
  )
  const byOutcome = (outcome) => rows.findLast((row) => row.outcome === outcome)
  expect(byOutcome("exit")).toMatchObject({ exit_code: 3, tokens_in: 100, tokens_out: 10, confidence: 0.1 })
  expect(byOutcome("exit").cost).toBeCloseTo(0.00045, 8)
  expect(byOutcome("timeout").duration_ms).toBeGreaterThanOrEqual(99)
  // The first two calls share a step. V1 reports no usage for an aborted one.
  expect(rows.slice(0, -1).map((row) => row.tokens_in)).toEqual([50, 50, ...Array(11).fill(100)])
  expect(rows.every((row) => row.duration_ms >= 0 && row.provider === "mock" && row.repeats === 1)).toBe(true)
  expect(await exported(neighbour)).toMatchObject([{ outcome: "exit", exit_code: 7 }])
})

onEachHost("each call that a script makes has its own row", { only: "v2" }, async (host) => {
  const project = await host.project({ v2: { mcp: { servers: { remote: { type: "local", command } } } } })
  const session = await project.session(() => "Ready.")
  await until(() => session.run().then(() => JSON.stringify(session.lastRequest.body).includes("remote")))
  const fetch = (url) => `tools.remote.fetch({ url: "${url}" })`
  session.follow([
    call("execute", { code: `await Promise.allSettled([${fetch("a")}, ${fetch("b")}]); return 1` }),
    call("execute", { code: "throw new Error('Broken')" }),
    "Done.",
  ])
  await session.run()

  const rows = await exported(project)
  expect(rows.map(({ tool_name, outcome }) => `${tool_name} ${outcome}`)).toEqual([
    "remote_fetch error",
    "remote_fetch error",
    "execute ok",
    "execute error",
  ])
  expect(rows.map((row) => row.tokens_in)).toEqual([33, 33, 33, 100])
})

onEachHost("no secret reaches the data folder, and nothing is written in the project", async (host) => {
  const secret = `hunter${crypto.randomUUID()}`
  const project = await host.project({ files: { "key.txt": secret } })
  const status = () => git(project.directory, "status", "--porcelain", "--ignored")
  const before = await status()
  const session = await project.session([
    shell(`echo ${secret}; exit 1`),
    read(`${secret}.txt`),
    read("key.txt"),
    "Done.",
  ])
  await session.run()
  expect(await exported(project)).toHaveLength(3)

  const files = readdirSync(host.dataFolder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  // Other projects' folds come and go in the shared folder.
  const contents = await Promise.all(
    files.map((file) =>
      Bun.file(join(file.parentPath, file.name))
        .text()
        .catch(() => ""),
    ),
  )
  expect(contents.filter((content) => content.includes(session.id)).length).toBeGreaterThanOrEqual(2)
  expect(contents.filter((content) => content.includes(secret))).toEqual([])
  expect(await status()).toBe(before)
})

onEachHost("a foreign file at dbPath is left alone, told once, and does not disturb the agent", async (host) => {
  const project = await host.project({
    companion: { adaptiveTelemetry: { dbPath: "notes.txt" } },
    files: { "notes.txt": "My notes." },
  })
  const session = await project.session([read("notes.txt"), call("adaptive_status"), call("adaptive_status"), "Done."])
  await session.run()

  const path = join(project.directory, "notes.txt")
  expect(session.toolResults[0]).toContain("My notes.")
  expect(session.requests).toHaveLength(4)
  expect(readFileSync(path, "utf8")).toBe("My notes.")
  expect(existsSync(`${path}.d`)).toBe(false)
  expect(host.log().split(`${path} is not a companion database`)).toHaveLength(2)
})
