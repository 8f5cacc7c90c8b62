// The store as it ships: bundled, with its Worker beside it, on both runtimes and on a full or read-only disk.
import { afterAll, beforeAll, expect, test } from "bun:test"
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { row, tempStore } from "../features/adaptive-telemetry/fixtures.ts"

const root = join(import.meta.dir, "../..")
const outdir = mkdtempSync(join(tmpdir(), "companion-bundle-"))
const SCRIPT = `
  import { openStore } from "./store.js"
  // File modes do not bind root.
  if (process.argv[3] === "unprivileged" && process.getuid() === 0) process.setuid(65534)
  const told = []
  const store = openStore(process.argv[2], (problem) => told.push(problem))
  let stored = 0
  for (let i = 0; i < 200; i++) stored += store.journal.append({ ...${JSON.stringify(row(""))}, key: String(i) })
  console.log(JSON.stringify({ stored, records: (await store.read()).summary.records, told }))`

beforeAll(async () => {
  const entrypoints = ["store/store.ts", "store/store-worker.ts"].map((f) => join(root, "src", f))
  await Bun.build({ entrypoints, outdir, naming: "[name].js", target: "node", splitting: true, external: ["sql.js"] })
  // Copied, because another user may have no way into the checkout.
  for (const file of ["package.json", "dist/sql-wasm.js", "dist/sql-wasm.wasm"]) {
    cpSync(join(root, "node_modules/sql.js", file), join(outdir, "node_modules/sql.js", file))
  }
  chmodSync(outdir, 0o755)
  writeFileSync(join(outdir, "package.json"), '{"type": "module"}')
  writeFileSync(join(outdir, "main.js"), SCRIPT)
})
afterAll(() => rmSync(outdir, { recursive: true }))

function run(...command) {
  const { stdout, stderr, exitCode } = Bun.spawnSync(command, { cwd: outdir })
  expect([stderr.toString(), exitCode]).toEqual(["", 0])
  return JSON.parse(stdout.toString())
}

test.each([
  ["Node", "node"],
  ["Bun", process.execPath],
])(
  "folds in a Worker on %s, prints nothing and lets the process end",
  (_, runtime) => {
    expect(run(runtime, "main.js", tempStore().files.database)).toEqual({ stored: 200, records: 200, told: [] })
  },
  30_000,
)

async function storeWithOneRow() {
  const store = tempStore()
  store.journal.append(row("earlier"))
  store.journal.seal()
  await store.fold()
  return { ...store, bytes: readFileSync(store.files.database) }
}

test("when writes run out of room, says so once and loses nothing that it had stored", async () => {
  const { files, fold, bytes } = await storeWithOneRow()
  const { stored, records, told } = run("sh", "-c", 'ulimit -f 16; exec node main.js "$0"', files.database)
  expect(stored).toBeWithin(1, 200)
  expect(records).toBe(1)
  expect([...new Set(told)]).toEqual([expect.stringContaining("the disk is full")])
  expect(readFileSync(files.database)).toEqual(bytes)
  expect((await fold()).summary.records).toBe(stored + 1)
}, 30_000)

test("in a read-only folder, says so once and still answers from what it had stored", async () => {
  const { files, journal, fold, bytes } = await storeWithOneRow()
  journal.append(row("waiting"))
  const top = dirname(dirname(files.database))
  Bun.spawnSync(["chmod", "-R", "a=rX", top])
  let result
  try {
    result = run("node", "main.js", files.database, "unprivileged")
  } finally {
    Bun.spawnSync(["chmod", "-R", "u+w", top])
  }
  expect(result).toMatchObject({ stored: 0, records: 1 })
  expect([...new Set(result.told)]).toEqual([expect.stringContaining("it is not writable")])
  expect(readFileSync(files.database)).toEqual(bytes)
  expect((await fold()).summary.records).toBe(2)
}, 30_000)
