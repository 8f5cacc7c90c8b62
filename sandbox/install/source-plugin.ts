// Builds src/ as a local plugin, with a scenario's own files wrapped around some of it.
import { mkdirSync, symlinkSync } from "node:fs"
import { dirname, join, relative } from "node:path"
import { pathToFileURL } from "node:url"
import manifest from "../../package.json"
import { inlineLibraries } from "../../scripts/bundling/libraries.ts"
import { CHECKOUT, writeFiles } from "../support/files.ts"
import { scratchFolder } from "../support/scratch.ts"
import { builtHash } from "./package.ts"

const SRC = join(CHECKOUT, "src")

/** `folder` has the entry, `index.ts`. `replaced` names, for a file of src/, the one in `folder` that takes its place. */
export async function buildSourcePlugin(folder: string, replaced: Record<string, string>) {
  const outdir = scratchFolder("source-plugin")
  await Bun.build({
    entrypoints: [join(folder, "index.ts"), join(SRC, "store/store-worker.ts")],
    outdir,
    target: "node",
    packages: "external",
    splitting: true,
    naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
    plugins: [
      inlineLibraries,
      {
        name: "replaced files",
        setup: (build) =>
          build.onResolve({ filter: /^\./ }, ({ path, importer }) => {
            const replacement = importer.startsWith(SRC) && replaced[relative(SRC, join(dirname(importer), path))]
            return replacement ? { path: join(folder, replacement) } : undefined
          }),
      },
      {
        // A TUI runs dist/, and counts as attached only to a server of the same build.
        name: "the hash of dist/",
        setup: (build) =>
          build.onLoad({ filter: /src[/\\]support[/\\]build\.ts$/ }, () => ({
            contents: `export const BUILD = "${builtHash()}"`,
          })),
      },
    ],
  })
  writeFiles(outdir, { "package.json": { name: "wrapped", type: "module", exports: { "./server": "./index.js" } } })
  // Only these, so that `effect` is the host's.
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(outdir, "node_modules", name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(join(CHECKOUT, "node_modules", name), link)
  }
  return pathToFileURL(outdir).href
}
