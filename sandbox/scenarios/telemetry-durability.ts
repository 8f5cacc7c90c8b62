// Telemetry needs no clean shutdown.
import { Database } from "bun:sqlite"
import { expect } from "bun:test"
import { join } from "node:path"
import { projectPaths } from "../../src/core/paths.ts"
import { call, hang, onEachHost, read, shell, until } from "../index.ts"

onEachHost("failures are in the database after the host is killed", { private: true }, async (host) => {
  const project = await host.project()
  const midTurn = hang()
  const session = await project.session([read("missing.txt"), shell("exit 3"), midTurn])
  await session.prompt()
  await until(() => midTurn.reached)
  await host.restart()

  const next = await project.session([call("adaptive_status"), "Done."])
  await next.run()
  expect(JSON.parse(next.toolResults[0]).stats.totalRecords).toBe(2)

  const { storeDir } = projectPaths(project.directory, { HOME: host.home })
  using db = new Database(join(storeDir, "telemetry.db"), { readonly: true })
  expect(db.query("SELECT tool_name, outcome, exit_code FROM calls ORDER BY id").values()).toEqual([
    ["read", "error", 1],
    [host.generation === "v1" ? "bash" : "shell", "exit", 3],
  ])
})
