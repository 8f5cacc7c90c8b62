// The import rules, and what the bundle loads.
import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { checkImport, MAY_IMPORT } from "../scripts/import-rules.mjs"

const ROOT = join(import.meta.dir, "..")

test.each([
  ["features/away-mode/index.ts", "../task-guard/diagnose.ts"],
  ["features/away-mode/deep/file.ts", "../../../hosts/v1/client.ts"],
  ["features/task-guard/index.ts", "../../store/index.ts"],
  ["features/task-guard/index.ts", "../../core/tui-link.ts"],
  ["features/task-guard/index.ts", "@opencode/plugin/promise/tool"],
  ["features/adaptive-telemetry/index.ts", "../../store/files.ts"],
  ["hosts/v1/index.ts", "../v2/runtime.ts"],
  ["hosts/turns.ts", "./v1/runtime.ts"],
  ["core/create.ts", "../features/task-guard/index.ts"],
  ["config/schema.ts", "../features/task-guard/index.ts"],
  ["support/text.ts", "../port/calls.ts"],
  ["tui/app.tsx", "../store/index.ts"],
  ["cli/store.ts", "sql.js"],
  ["store/files.ts", "bun:sqlite"],
  ["unlisted/file.ts", "node:fs"],
])("src/%s may not import %s", (file, specifier) => {
  expect(checkImport(file, specifier)).toBeString()
})

test("a folder may import only those listed above it", () => {
  const folders = Object.keys(MAY_IMPORT)
  for (const [index, folder] of folders.entries()) {
    const isAbove = (target) => folders.slice(0, index).some((above) => `${target}/`.startsWith(`${above}/`))
    expect([folder, MAY_IMPORT[folder].filter((target) => !isAbove(target))]).toEqual([folder, []])
  }
})

test("there is no SQL outside the store", () => {
  const files = [...new Bun.Glob("**/*.{ts,tsx}").scanSync(join(ROOT, "src"))]
  const withSql = files.filter((file) =>
    /\b(SELECT|INSERT INTO|DELETE FROM) /.test(readFileSync(join(ROOT, "src", file), "utf8")),
  )
  expect(new Set(withSql.map((file) => file.split("/")[0]))).toEqual(new Set(["store"]))
})

/** The packages that a file of dist/ can come to import, through any of its chunks. */
function packagesOf(file, seen = new Set()) {
  if (seen.has(file)) return []
  seen.add(file)
  const imports = new Bun.Transpiler().scanImports(readFileSync(join(ROOT, "dist", file), "utf8"))
  return imports.flatMap(({ path }) => (path.startsWith(".") ? packagesOf(path, seen) : [path]))
}

// Both reach the `index.ts` of the store or the report, and rely on the bundler to drop what they do not use.
test.each(["index.js", "tui.js"])("%s loads neither sql.js nor the command's libraries", (entry) => {
  expect(packagesOf(entry)).not.toEqual([])
  expect(packagesOf(entry).filter((name) => /^(sql\.js|d3-|csv-|commander|parse-duration)/.test(name))).toEqual([])
})
