// Bundles the `companion` command. Node's loader of ES modules alone takes longer than a short subcommand may, so those
// are in one script with the options, which `launch.ts` runs. The rest is ES modules that are loaded on demand.
import { chmodSync, readFileSync, writeFileSync } from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import type { BuildConfig, BunPlugin } from "bun"
import { inlineLibraries } from "./libraries.ts"
import { patched } from "./patch.ts"

const SHORT = /[/\\](switch|away-summary|queue|queue-add|dismiss|diff)\.ts$/

/** CommonJS has a `require` already, and making another takes a millisecond. */
const ownRequire: BunPlugin = {
  name: "the script's own require",
  setup: (build) =>
    build.onLoad({ filter: /support[/\\]builtins\.ts$/ }, ({ path }) => ({
      contents: patched(readFileSync(path, "utf8"), "createRequire(import.meta.url)", "require"),
    })),
}

/** Node reads ASCII several times as fast. Our `String.raw` texts are patterns, where an escape means the same too. */
const inAscii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)

export async function bundleCommand(shared: Omit<BuildConfig, "entrypoints">) {
  const onDemand = new Set<string>()
  const apart: BunPlugin = {
    name: "what is loaded on demand stays apart",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, importer, kind }) => {
        if (kind !== "dynamic-import" || SHORT.test(path)) return undefined
        onDemand.add(resolve(dirname(importer), path))
        return { path: `./cli-${basename(path, ".ts")}.js`, external: true }
      })
    },
  }

  const { outputs } = await Bun.build({
    ...shared,
    outdir: undefined,
    entrypoints: ["src/cli/main.ts"],
    format: "cjs",
    define: { "import.meta.url": "thisFile.url" },
    plugins: [inlineLibraries, ownRequire, apart],
  })
  const body = patched(await outputs[0].text(), 'import("./cli-', 'importFile("./cli-')
  writeFileSync(
    join(shared.outdir, "cli-main.cjs"),
    `(function (require, filename, importFile) {
"use strict"; const thisFile = { get url() { return require("node:url").pathToFileURL(filename).href } }
${inAscii(body)}})\n`,
  )

  await Bun.build({
    ...shared,
    entrypoints: ["src/cli/launch.ts"],
    naming: "cli.cjs",
    format: "cjs",
    // Bun would write the source's own folder in its place.
    define: { __dirname: "module.path" },
    plugins: [inlineLibraries, ownRequire],
  })
  chmodSync(join(shared.outdir, "cli.cjs"), 0o755)

  await Bun.build({
    ...shared,
    entrypoints: [...onDemand].toSorted(),
    naming: { entry: "cli-[name].js", chunk: "cli-[hash].js" },
    splitting: true,
    plugins: [inlineLibraries],
  })
}
