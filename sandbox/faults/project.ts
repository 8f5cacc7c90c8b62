// A project on the bare host that loads src/ as a local plugin, with one fault in it.
import { join } from "node:path"
import type { Host } from "../hosts/host.ts"
import { buildSourcePlugin } from "../install/source-plugin.ts"
import { once } from "../support/once.ts"
import type { Mode } from "./plugin/points.ts"

export interface Fault {
  point: string
  mode: Mode
  /** How many times the point is passed unharmed first. */
  after?: number
  /** A file in the project. The point fails only while that exists. */
  while?: string
}

const faultyPlugin = once(() =>
  buildSourcePlugin(join(import.meta.dir, "plugin"), {
    "server/companion.ts": "companion.ts",
    "core/create.ts": "core.ts",
  }),
)

/** With no `fault` the plugin is healthy, and only notes its points. */
export async function faultyProject(host: Host, taskGuard: object = {}, fault?: Fault) {
  const plugin = await faultyPlugin()
  const project = await host.project({
    v1: { plugin: [plugin] },
    v2: { plugins: [plugin] },
    files: { "fault.json": fault ?? {} },
    companion: {
      debugLog: "companion.log",
      smartQuestions: { timeoutMs: 100 },
      taskGuard,
      adaptiveTelemetry: { experimentalActive: true },
    },
  })
  return {
    project,
    points: () => project.read("points.log").split("\n").filter(Boolean),
    fired: () => project.read("fired.log") !== "",
    log: () => project.read("companion.log"),
  }
}
