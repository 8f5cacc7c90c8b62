// Every subcommand of the built command, on the first LTS release of Node 20. It lacks some of what later ones have.
import { expect, test } from "bun:test"
import { readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { projectPaths } from "../../src/core/paths.ts"
import { CLI, olderDatabase, tempProject } from "../../test/cli/fixtures.ts"
import { recordSampleData } from "../../test/cli/sample-data.ts"
import { stateEvent } from "../../test/features/adaptive-telemetry/fixtures.ts"
import manifest from "../../package.json"
import { scenario, until } from "../index.ts"
import { FIRST_LTS_NODE, nodeBinary, skipsToolchains } from "../install/toolchains.ts"
import { NO_NTFY, Ntfy } from "../ntfy.ts"
import { writeFiles } from "../support/files.ts"
import { commitFolder } from "../support/git.ts"
import { saveChange } from "../support/saved-change.ts"
import { Terminal } from "../tui/terminal.ts"

const ROWS = 200
const BOLD = "\x1b[1m"

const register = skipsToolchains() || NO_NTFY ? test.skip : scenario

register(`every subcommand works [Node ${FIRST_LTS_NODE}]`, async () => {
  const { home, root, env, files, spawn, record } = tempProject()
  const node = nodeBinary(FIRST_LTS_NODE)
  const tried = new Set<string>()
  async function companion(...args: string[]) {
    tried.add(args[0]!)
    const { code, stdout, stderr } = await spawn([node, CLI, ...args])
    expect(code, `${args.join(" ")}: ${stdout}${stderr}`).toBe(0)
    expect(stderr).not.toContain("(node:")
    return stdout
  }
  const exportedRows = async () => JSON.parse(await companion("export")).length

  await using ntfy = await Ntfy.start()
  writeFiles(join(home, ".config/opencode"), {
    "opencode.json": { plugins: [manifest.name] },
    "companion.json": { notifications: { command: ["true"], ntfy: { url: ntfy.url } } },
  })
  await recordSampleData(files.database, { rows: ROWS })

  expect(await companion("report")).toContain("Tools, worst first")
  expect(JSON.parse(await companion("report", "--all", "--since", "12h", "--json"))).toHaveProperty("sessions")
  await companion("report", "--html", join(home, "night.html"))
  expect(readFileSync(join(home, "night.html"), "utf8")).toContain("<svg")
  {
    await using terminal = new Terminal({ command: [node, CLI, "report"], cwd: root, env })
    await until(
      () => terminal.output.includes(`${BOLD}Tools, worst first`),
      () => `a bold heading in: ${terminal.output}`,
    )
  }

  expect(await companion("doctor")).toContain("No problems.")
  expect(await companion("notify", "--test")).toContain("Sent to ntfy")
  expect(await companion("pause", "on")).toContain("Pause: on")
  expect(await companion("away", "on")).toContain("Away mode: on")
  await companion("queue", "add", "Fix the login")
  expect(await companion("queue", "list")).toContain("Fix the login")

  record(stateEvent("ses_1", "failed", Date.now()))
  await companion("dismiss", "ses_1")
  rmSync(join(root, ".git"), { recursive: true })
  await commitFolder(root)
  await saveChange(projectPaths(root, env), "ses_1", { "notes.txt": "new\n" })
  expect(await companion("diff", "ses_1")).toContain("+new")

  const rows = await exportedRows()
  expect(rows).toBeGreaterThanOrEqual(ROWS)
  expect(await companion("export", "--format", "csv")).toContain("tool_name")
  expect(await companion("export", "--format", "prometheus")).toContain("companion_tool_calls_total{")
  olderDatabase(join(home, "older.db")).add({ timestamp: new Date().toISOString() }).checkpoint()
  await companion("import", join(home, "older.db"))
  expect(await exportedRows()).toBe(rows + 1)
  await companion("reset", "--yes")
  expect(await exportedRows()).toBe(0)

  const listed = (await companion("help")).split("Commands:")[1]!.match(/(?<=^ {2})\w+/gm)!
  expect([...tried].toSorted(), "a new subcommand needs a line in this test").toEqual(listed.toSorted())
})
