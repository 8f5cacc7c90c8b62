// A short run of the crash test. `npm run crash-test` is the long one.
import { expect, test } from "bun:test"
import { tempFolder } from "../features/adaptive-telemetry/fixtures.ts"
import { crashTest } from "./crash/run.ts"

test("no acknowledged row is lost or stored twice", async () => {
  const result = await crashTest({ folder: tempFolder(), seed: 1, kills: 16 })
  expect(result).toMatchObject({ kills: 16, lost: 0, duplicated: 0, faults: [] })
  expect(result.acknowledged).toBeGreaterThan(200)
  expect(result.tornLines).toBeGreaterThan(0)
}, 120_000)
