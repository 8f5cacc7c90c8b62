// What a real host does to its store when nobody asks, and what it leaves alone.
import { expect } from "bun:test"
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { projectPaths } from "../../src/core/paths.ts"
import { ifPresent, storeFiles } from "../../src/store/files.ts"
import { Journal } from "../../src/store/journal/journal.ts"
import { olderDatabase } from "../../test/cli/fixtures.ts"
import { query, row } from "../../test/features/adaptive-telemetry/fixtures.ts"
import { companion } from "../command.ts"
import { createHome } from "../hosts/home.ts"
import { runTurn } from "../hosts/run.ts"
import { onEachHost, openTui, question, read, scratchFolder, until } from "../index.ts"
import { Conversation } from "../model/conversation.ts"
import { waitForServerHalf } from "../tui/actions.ts"

const DAY_MS = 86_400_000

function storeOf(project, home) {
  const files = storeFiles(join(projectPaths(project.directory, { HOME: home }).storeDir, "telemetry.db"))
  const journal = new Journal(files, (error) => {
    throw error
  })
  const tools = () => query(files.database, "SELECT tool_name FROM calls ORDER BY id").map((call) => call.tool_name)
  return { files, journal, tools: () => (existsSync(files.database) ? tools() : []) }
}

/** Two calls, 30 and 3 days old, which `companion report` has folded. */
async function storeWithOldRows(project, host) {
  const store = storeOf(project, host.home)
  for (const days of [30, 3])
    store.journal.append(row(`${days}`, { at: Date.now() - days * DAY_MS, tool: `${days} days` }))
  store.journal.seal()
  await companion(host, project.directory, "report")
  return store
}

/** A fold may remove a file at any moment. */
const holds = (folder, text) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .some((path) => ifPresent(() => statSync(path).isFile() && readFileSync(path).includes(text)))

onEachHost("a `run` records past 100 MB of journal, which is folded although the host exits at once", async (host) => {
  const home = await createHome(host.version, "tarball")
  const project = await host.project()
  const { journal, tools } = storeOf(project, home)
  const padding = "x".repeat(100_000)
  for (let number = 0; number < 1100; number++) journal.append(row(`k${number}`, { tool: "earlier", padding }))

  await runTurn(host.version, home, project.directory, [read("missing.txt"), "Done."])

  await until(() => tools().length > 0, "the fold that the run has started")
  // On a slow machine, that fold can begin before the call is recorded.
  await companion({ home }, project.directory, "report")
  expect(tools()).toEqual([...Array(1100).fill("earlier"), "read"])
})

onEachHost("the plugin applies retention and `report` does not, and a reset erases the open journal", async (host) => {
  const project = await host.project({
    pluginOptions: { adaptiveTelemetry: { retentionDays: 7 }, smartQuestions: { timeoutMs: 0 } },
  })
  const { files, tools } = await storeWithOldRows(project, host)
  expect(tools()).toEqual(["30 days", "3 days"])

  const asked = question({ question: "Which name for the zebra?", options: ["Marty (Recommended)", "Stripes"] })
  const session = await project.session([asked, "Done."])
  await session.run()
  await until(() => !tools().includes("30 days"), "the expired row to be dropped")
  expect(tools()).toContain("3 days")

  await until(() => holds(files.journal, '"finished"'), "the end of the turn to be recorded")
  expect(holds(dirname(files.database), "zebra")).toBe(true)
  await companion(host, project.directory, "reset", "--yes")
  expect(holds(dirname(files.database), "zebra")).toBe(false)
})

onEachHost("retention applies to a store in which no turn runs", async (host) => {
  const project = await host.project({ companion: { adaptiveTelemetry: { retentionDays: 7 } } })
  const { tools } = await storeWithOldRows(project, host)
  expect(tools()).toEqual(["30 days", "3 days"])

  // Listing the agents makes the host load the plugin, and starts no turn.
  await project.api.agents()
  await until(() => !tools().includes("30 days"), "the expired row to be dropped")
  expect(tools()).toEqual(["3 days"])
})

onEachHost("with the older plugin's database at dbPath, turns are recorded and `import` works", async (host) => {
  const project = await host.project({ local: { adaptiveTelemetry: { dbPath: "old.db" } } })
  const older = join(project.directory, "old.db")
  olderDatabase(older).add({ tool_name: "earlier" }).checkpoint()
  const olderBytes = readFileSync(older)
  const { tools } = storeOf(project, host.home)
  const session = await project.session([read("missing.txt"), "Done."])
  await session.run()
  await until(() => tools().includes("read"), "a fold after the turn")
  expect(host.log()).toContain(`Remove it from dbPath or --db, then run: companion import ${older}`)
  expect(readFileSync(older)).toEqual(olderBytes)

  project.write({ ".opencode/companion.local.json": {} })
  await companion(host, project.directory, "import", older)
  expect(tools().toSorted()).toEqual(["earlier", "read"])
})

onEachHost("the user's files at dbPath and debugLog are left alone, and the turn is still recorded", async (host) => {
  const project = await host.project({
    files: { "pkg/__init__.py": "", "notes.md": "Mine\n" },
    companion: { debugLog: "notes.md", adaptiveTelemetry: { dbPath: "pkg/__init__.py" } },
  })
  const session = await project.session([read("missing.txt"), "Done."])
  await session.run()
  await until(() => storeOf(project, host.home).tools().includes("read"), "a fold after the turn")

  expect(readdirSync(join(project.directory, "pkg"))).toEqual(["__init__.py"])
  expect([project.read("pkg/__init__.py"), project.read("notes.md")]).toEqual(["", "Mine\n"])
  expect(host.log()).toContain(`${project.directory}/pkg/__init__.py is not a companion database`)
  expect(host.log()).toContain(`debugLog names ${project.directory}/notes.md`)
})

onEachHost("a TUI that runs its own server folds after a turn, and nothing of that is on screen", async (host) => {
  const dbPath = join(scratchFolder("store"), "telemetry.db")
  const project = await host.project({ local: { adaptiveTelemetry: { dbPath } } })
  await using tui = await openTui(project, { mode: "standalone" })
  await tui.waitFor("Ask anything")
  await waitForServerHalf(tui)
  tui.type(`Look around. ${new Conversation(() => "Nothing to do.").invite()}`)
  await tui.waitFor("Look around. (script")
  tui.press("enter")

  await until(() => existsSync(dbPath), "a fold after the turn")
  expect(query(dbPath, "SELECT state FROM sessions WHERE parent_id IS NULL")).toEqual([{ state: "finished" }])
  await tui.waitFor("Nothing to do.")
  expect(tui.text).not.toContain("folded")
})
