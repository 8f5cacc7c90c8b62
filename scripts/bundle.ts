// Writes dist/. It is committed because hosts run no install scripts and load no TypeScript from node_modules.
import { createHash } from "node:crypto"
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { runtimeModuleIdForSpecifier } from "@opentui/core/runtime-plugin"
import { createSolidTransformPlugin } from "@opentui/solid/bun-plugin"
import { BUILD, BUILD_FILE } from "../src/support/build.ts"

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

/**
 * The libraries that the server needs at every start, each with its ES module and its licence. Importing them whole
 * takes longer than loading only the parts that we use.
 */
const INLINED = {
  valibot: ["dist/index.mjs", "LICENSE.md"],
  "jsonc-parser": ["lib/esm/main.js", "LICENSE.md"],
  "parse-duration": ["index.js", "License"],
}

await Bun.build({
  ...shared,
  entrypoints: ["src/index.ts"],
  naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
  splitting: true,
  // Loading one more file takes about as long as parsing 15 KB.
  minChunkSize: 15_000,
  plugins: [
    {
      name: "inlined libraries",
      setup(build) {
        // We only parse. The formatter of jsonc-parser would build 1,200 strings on loading.
        build.onLoad({ filter: /jsonc-parser.*[/\\](format|edit)\.js$/ }, () => ({ contents: "export {}" }))
        build.onResolve({ filter: new RegExp(`^(${Object.keys(INLINED).join("|")})$`) }, ({ path }) => ({
          path: join(root, "node_modules", path, INLINED[path][0]),
        }))
      },
    },
  ],
})
const licences = Object.entries(INLINED).map(
  ([name, [, licence]]) =>
    `${name}\n\n${readFileSync(join(root, "node_modules", name, licence), "utf8")
      .replaceAll("\r", "")
      .trim()}\n`,
)
writeFileSync(join(outdir, "licences.txt"), licences.join("\n\n"))

// Built apart, so that the server's chunks hold nothing that only these use.
await Bun.build({
  ...shared,
  entrypoints: ["src/store/store-worker.ts", "src/destinations/supervisor.ts"],
  naming: "[name].js",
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

// The hash is written in last, so it renames no chunk and changes only the files that use it.
const built = readdirSync(outdir)
  .toSorted()
  .map((name) => ({ name, text: readFileSync(join(outdir, name), "utf8") }))
const hash = createHash("sha256").update(JSON.stringify(built)).digest("hex").slice(0, 12)
for (const { name, text } of built) writeFileSync(join(outdir, name), text.replaceAll(`"${BUILD}"`, `"${hash}"`))
writeFileSync(join(outdir, BUILD_FILE), `${hash}\n`)
