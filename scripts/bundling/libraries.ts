// The libraries that every start needs. Importing them whole takes longer than loading only the parts that we use.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import type { BunPlugin } from "bun"
import { patched } from "./patch.ts"

/** Each one's module and licence. */
const INLINED = {
  valibot: ["dist/index.mjs", "LICENSE.md"],
  "@noble/hashes": ["sha2.js", "LICENSE"],
  "jsonc-parser": ["lib/esm/main.js", "LICENSE.md"],
  "parse-duration": ["index.js", "License"],
  commander: ["index.js", "LICENSE"],
}

const fileOf = (name: string, file: string) => join(import.meta.dir, "../../node_modules", name, file)

export const inlineLibraries: BunPlugin = {
  name: "inlined libraries",
  setup(build) {
    // We only parse. The formatter of jsonc-parser would build 1,200 strings on loading.
    build.onLoad({ filter: /jsonc-parser.*[/\\](format|edit)\.js$/ }, () => ({ contents: "export {}" }))
    // commander needs this module only for subcommands that are programs of their own.
    build.onLoad({ filter: /commander[/\\]lib[/\\]command\.js$/ }, ({ path }) => ({
      contents: patched(readFileSync(path, "utf8"), "require('node:child_process')", "undefined"),
    }))
    for (const [name, [module]] of Object.entries(INLINED))
      build.onResolve({ filter: new RegExp(`^${name}(/${module})?$`) }, () => ({ path: fileOf(name, module) }))
  },
}

export const licencesOfInlined = () =>
  Object.entries(INLINED)
    .map(([name, [, file]]) => `${name}\n\n${readFileSync(fileOf(name, file), "utf8").replaceAll("\r", "").trim()}\n`)
    .join("\n\n")
