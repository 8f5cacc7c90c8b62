// The store as it ships: bundled, with its Worker beside it, on both runtimes and on a disk that fills up.
import { afterAll, beforeAll, expect, test } from "bun:test"
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { row, tempStore } from "../fixtures.ts"

const root = join(import.meta.dir, "../../../..")
const outdir = mkdtempSync(join(tmpdir(), "companion-bundle-"))
const SCRIPT = `
  import { openStore } from "./store.js"
  const told = []
  const store = openStore(process.argv[2], (problem) => told.push(problem))
  let stored = 0
  for (let i = 0; i < 200; i++) stored += store.journal.append({ ...${JSON.stringify(row(""))}, key: String(i) })
  console.log(JSON.stringify({ stored, records: (await store.read()).summary.records, told }))`

beforeAll(async () => {
  const entrypoints = ["features/adaptive-telemetry/store/store.ts", "store-worker.ts"].map((f) => join(root, "src", f))
  await Bun.build({ entrypoints, outdir, naming: "[name].js", target: "node", splitting: true, packages: "external" })
  symlinkSync(join(root, "node_modules"), join(outdir, "node_modules"))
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

test("when writes run out of room, says so and loses nothing that it had stored", async () => {
  const { files, fold } = tempStore()
  const { stored, records, told } = run("sh", "-c", 'ulimit -f 16; exec node main.js "$0"', files.database)
  expect(stored).toBeWithin(1, 200)
  expect(records).toBe(0)
  expect([...new Set(told)]).toEqual([expect.stringContaining("the disk is full")])
  expect((await fold()).summary.records).toBe(stored)
}, 30_000)
