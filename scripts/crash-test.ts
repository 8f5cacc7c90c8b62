// Runs the store's crash test at length: npm run crash-test -- [--kills 500] [--seed 1]
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { parseArgs } from "node:util"
import { crashTest } from "../test/store/crash/run.ts"

const { values } = parseArgs({
  options: { kills: { type: "string", default: "500" }, seed: { type: "string", default: "1" } },
})
const [kills, seed] = [Number(values.kills), Number(values.seed)]
if (!Number.isInteger(kills) || kills < 1 || !Number.isInteger(seed)) {
  console.error("--kills takes a whole number from 1 up, and --seed a whole number.")
  process.exit(2)
}

const folder = mkdtempSync(join(tmpdir(), "companion-crash-"))
const result = await crashTest({ folder, seed, kills })
console.log(result)
if (result.lost + result.duplicated + result.faults.length === 0) {
  rmSync(folder, { recursive: true })
} else {
  console.error(`The crash test failed. Its store is kept in ${folder}`)
  process.exitCode = 1
}
