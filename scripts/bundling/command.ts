// Bundles the `companion` command. Node's loader of ES modules alone takes longer than a short subcommand may, so the
// entry and each of those is one CommonJS file. Whatever else they load on demand is ES modules that share their chunks.
import { chmodSync } from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import type { BuildConfig, BunPlugin } from "bun"
import { inlineLibraries } from "./libraries.ts"

const SHORT = ["commands/switch", "away-summary", "commands/queue", "commands/dismiss", "commands/diff"].map((name) =>
  join(import.meta.dir, `../../src/cli/${name}.ts`),
)

export async function bundleCommand(shared: Omit<BuildConfig, "entrypoints">) {
  const onDemand = new Set<string>()
  const apart: BunPlugin = {
    name: "what is loaded on demand stays apart",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, importer, kind }) => {
        if (path.startsWith("./cli-")) return { path, external: true }
        if (kind !== "dynamic-import") return undefined
        const [name, file] = [basename(path, ".ts"), resolve(dirname(importer), path)]
        if (SHORT.includes(file)) return { path: name, namespace: "short" }
        onDemand.add(file)
        return { path: `./cli-${name}.js`, external: true }
      })
      build.onLoad({ filter: /./, namespace: "short" }, ({ path }) => ({
        contents: `module.exports = require("./cli-${path}.cjs")`,
      }))
    },
  }
  const commonJs = {
    ...shared,
    format: "cjs",
    define: { "import.meta.url": "thisFileUrl" },
    banner: '"use strict"; const thisFileUrl = require("node:url").pathToFileURL(__filename).href',
    plugins: [inlineLibraries, apart],
  } as const

  await Bun.build({ ...commonJs, entrypoints: ["src/cli/main.ts"], naming: "cli.cjs" })
  chmodSync(join(shared.outdir, "cli.cjs"), 0o755)
  await Bun.build({
    ...commonJs,
    entrypoints: SHORT,
    naming: "cli-[name].cjs",
  })
  await Bun.build({
    ...shared,
    entrypoints: [...onDemand].toSorted(),
    naming: { entry: "cli-[name].js", chunk: "cli-[hash].js" },
    splitting: true,
    plugins: [inlineLibraries],
  })
}
