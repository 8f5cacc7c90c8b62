// Writes dist/. It is committed because hosts run no install scripts and load no TypeScript from node_modules.
import { chmodSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { runtimeModuleIdForSpecifier } from "@opentui/core/runtime-plugin"
import { createSolidTransformPlugin } from "@opentui/solid/bun-plugin"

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
  entrypoints: ["src/index.ts", "src/store/store-worker.ts"],
  naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
  splitting: true,
  plugins: [
    {
      // Importing it would add 2 ms to every start. The config is read synchronously, and Node 20 cannot always
      // require an ES module, so it cannot be loaded on demand either.
      name: "inline parse-duration",
      setup(build) {
        const folder = join(root, "node_modules/parse-duration")
        const read = (name: string) => readFileSync(join(folder, name), "utf8")
        build.onResolve({ filter: /^parse-duration$/ }, () => ({ path: join(folder, "index.js") }))
        build.onLoad({ filter: /parse-duration[/\\]index\.js$/ }, () => ({
          contents: `/*! parse-duration\n${read("License")}*/\n${read("index.js")}`,
          loader: "js",
        }))
      },
    },
  ],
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

await Bun.build({
  ...shared,
  entrypoints: ["src/cli/main.ts"],
  naming: { entry: "cli.js", chunk: "cli-[hash].js" },
  splitting: true,
})
chmodSync(join(outdir, "cli.js"), 0o755)
