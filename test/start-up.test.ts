// What the bundle loads in order to start with the default features. The benchmark times it.
import { expect, test } from "bun:test"
import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { type Files, writeFiles } from "../sandbox/support/files.ts"

/** Bun takes about a millisecond to parse each 50 KB. */
const MAX_BYTES = 515_000

const SCRIPT = `
  import Module from "node:module"
  import { readFileSync } from "node:fs"
  const [files, required] = [[], []]
  Bun.plugin({
    name: "note what is loaded",
    setup: (build) =>
      build.onLoad({ filter: /\\.js$/ }, ({ path }) => (files.push(path), { contents: readFileSync(path, "utf8"), loader: "js" })),
  })
  const { require: load } = Module.prototype
  Module.prototype.require = function (name) {
    required.push(name)
    return load.call(this, name)
  }
  const { default: plugin } = await import(process.argv[2])
  const hooks = await plugin.server({ directory: process.cwd(), client: { _client: { post: async () => ({ data: true }) } } })
  process.stdout.write(JSON.stringify({ files, required, tools: Object.keys(hooks.tool) }))`

function start(projectFiles: Files) {
  const home = mkdtempSync(join(tmpdir(), "companion-start-"))
  try {
    writeFiles(home, { "start.mjs": SCRIPT, ...projectFiles })
    const command = [process.execPath, "start.mjs", join(import.meta.dir, "../dist/index.js")]
    const { stdout, stderr } = Bun.spawnSync(command, { cwd: home, env: { HOME: home } })
    expect(stderr.toString()).toBe("")
    const { files, required, tools } = JSON.parse(stdout.toString())
    const sources: string[] = files.map((file) => readFileSync(file, "utf8"))
    const imports = sources.flatMap((source) => new Bun.Transpiler().scanImports(source))
    const imported = imports.filter(({ kind, path }) => kind === "import-statement" && !path.startsWith("."))
    const modules = [...new Set([...imported.map(({ path }) => path), ...required])].toSorted()
    return { code: sources.join("\n"), modules, tools }
  } finally {
    rmSync(home, { recursive: true })
  }
}

test("start-up loads no package, few of Node's modules, and none of the code that can wait", () => {
  const { code, modules, tools } = start({ ".opencode/companion.json": { smartQuestions: { timeoutMs: "1m" } } })
  expect(tools).toContain("adaptive_trends")
  expect(modules).toEqual(["node:buffer", "node:events", "node:fs", "node:module", "node:path"])

  // The bundler heads the code of each file with its path.
  const files = code.match(/(?<=^\/\/ )src\/.*/gm)
  expect(files).toContain("src/features/away-mode/index.ts")
  const canWait =
    /src\/away-summary\/|risky-words|classify|task-guard\/diagnose|notifications\/index|hosts\/v2|report\/(model|outcome-words)|store\/fold\//
  expect(files.filter((file) => canWait.test(file))).toEqual([])
  expect(code.length).toBeLessThan(MAX_BYTES)
})

test("a module that is loaded on demand during start-up is seen too", () => {
  expect(start({ ".opencode/companion.local.json": {} }).modules).toContain("node:child_process")
})
