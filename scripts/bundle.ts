// Writes dist/. It is committed because hosts run no install scripts and load no TypeScript from node_modules.
import { rmSync } from "node:fs"
import { join } from "node:path"

const root = join(import.meta.dir, "..")
const outdir = process.argv[2] ?? join(root, "dist")

rmSync(outdir, { recursive: true, force: true })
process.chdir(root)
await Bun.build({
  entrypoints: ["src/index.ts", "src/store-worker.ts"],
  root: "src",
  outdir,
  naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
  target: "node",
  format: "esm",
  splitting: true,
  packages: "external",
  // The hosts' import rewriter needs the space after `from`.
  minify: false,
})
