// Writes dist/. It is committed because hosts run no install scripts and load no TypeScript from node_modules.
import { createHash } from "node:crypto"
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { runtimeModuleIdForSpecifier } from "@opentui/core/runtime-plugin"
import { createSolidTransformPlugin } from "@opentui/solid/bun-plugin"
import { BUILD, BUILD_FILE } from "../src/support/build.ts"
import { bundleCommand } from "./bundling/command.ts"
import { inlineLibraries, licencesOfInlined } from "./bundling/libraries.ts"

const root = join(import.meta.dir, "..")
const outdir = process.argv[2] ?? join(root, "dist")

rmSync(outdir, { recursive: true, force: true })
process.chdir(root)
const shared = {
  root: "src",
  outdir,
  target: "node",
  format: "esm",
  packages: "external",
  // The hosts' import rewriter needs the space after `from`.
  minify: false,
} as const

await Bun.build({
  ...shared,
  entrypoints: ["src/index.ts"],
  naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
  splitting: true,
  // Loading one more file takes about as long as parsing 15 KB.
  minChunkSize: 15_000,
  plugins: [inlineLibraries],
})
writeFileSync(join(outdir, "licences.txt"), licencesOfInlined())

// Built apart, so that the server's chunks hold nothing that only these use.
await Bun.build({
  ...shared,
  entrypoints: ["src/store/store-worker.ts", "src/destinations/supervisor.ts"],
  naming: "[name].js",
  plugins: [inlineLibraries],
})

// The TUI must use the host's own Solid and OpenTUI. Under their plain names, V1 silently drops a git install.
const fromHost = (specifier: string) =>
  /^(solid-js|@opentui\/)/.test(specifier) ? runtimeModuleIdForSpecifier(specifier) : null

await Bun.build({
  ...shared,
  entrypoints: ["src/tui/index.ts"],
  naming: "tui.js",
  plugins: [
    createSolidTransformPlugin({ moduleName: fromHost("@opentui/solid")!, resolvePath: fromHost }),
    {
      // The transform above sees only TSX.
      name: "host modules",
      setup: (build) =>
        build.onResolve({ filter: /^(solid-js|@opentui\/|opentui:)/ }, ({ path }) => ({
          path: fromHost(path) ?? path,
          external: true,
        })),
    },
  ],
})

await bundleCommand(shared)

// The hash is written in last, so it renames no chunk and changes only the files that use it.
const built = readdirSync(outdir)
  .toSorted()
  .map((name) => ({ name, text: readFileSync(join(outdir, name), "utf8") }))
const hash = createHash("sha256").update(JSON.stringify(built)).digest("hex").slice(0, 12)
for (const { name, text } of built) writeFileSync(join(outdir, name), text.replaceAll(`"${BUILD}"`, `"${hash}"`))
writeFileSync(join(outdir, BUILD_FILE), `${hash}\n`)
