// A project on the bare host that loads src/ as a local plugin, with one fault in it.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs"
import { dirname, join } from "node:path"
import { pathToFileURL } from "node:url"
import manifest from "../../package.json"
import type { Host } from "../hosts/host.ts"
import { CHECKOUT, writeFiles } from "../support/files.ts"
import { once } from "../support/once.ts"
import { scratchFolder } from "../support/scratch.ts"
import type { Mode } from "./plugin/points.ts"

export interface Fault {
  point: string
  mode: Mode
  /** How many times the point is passed unharmed first. */
  after?: number
}

const faultyPlugin = once(async () => {
  const outdir = scratchFolder("faulty-plugin")
  await Bun.build({
    entrypoints: [join(import.meta.dir, "plugin/index.ts"), join(CHECKOUT, "src/store-worker.ts")],
    outdir,
    target: "node",
    packages: "external",
    splitting: true,
    naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
    plugins: [
      {
        name: "handlers with points",
        setup: (build) =>
          build.onResolve({ filter: /^\.\/companion\.ts$/ }, () => ({
            path: join(import.meta.dir, "plugin/companion.ts"),
          })),
      },
    ],
  })
  writeFiles(outdir, { "package.json": { name: "faulty", type: "module", exports: { "./server": "./index.js" } } })
  // Only these, so that `effect` is the host's.
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(outdir, "node_modules", name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(join(CHECKOUT, "node_modules", name), link)
  }
  return pathToFileURL(outdir).href
})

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
  function read(name: string) {
    const file = join(project.directory, name)
    return existsSync(file) ? readFileSync(file, "utf8") : ""
  }
  return {
    project,
    points: () => read("points.log").split("\n").filter(Boolean),
    fired: () => read("fired.log") !== "",
    log: () => read("companion.log"),
  }
}
