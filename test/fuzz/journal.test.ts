// A line stays in the journal until a fold commits it, so one that made a fold fail would stop the store for good.
import { expect, test } from "bun:test"
import { mkdirSync, writeFileSync } from "node:fs"
import fc from "fast-check"
import { buildReport, reportLines, reportRequest } from "../../src/report/index.ts"
import { readFacts } from "../../src/store/queries/facts.ts"
import { withDatabase } from "../../src/store/queries/load.ts"
import { parseEvent } from "../../src/store/journal/events.ts"
import { fold } from "../../src/store/fold/fold.ts"
import { segmentPath } from "../../src/store/journal/segments.ts"
import { isCurrent, readSummary } from "../../src/store/summary.ts"
import { AT, tempStore } from "../features/adaptive-telemetry/fixtures.ts"
import { everyKindOfEvent } from "../store/small-store.ts"
import { damaged, EXTREMES, textOf } from "./arbitraries.ts"

// Few names, so that events meet in the same rows.
const name = fc.oneof(fc.constantFrom("", "a", "a\0b", "\ud800", "__proto__", "abandoned"), textOf())

/** The sample's shape, with any of its values replaced. */
function variantsOf(sample, key) {
  if (["type", "outcome", "action", "state", "process"].includes(key)) return fc.constant(sample)
  if (key === "at" || key === "since") return fc.constantFrom(0, AT, 253_402_300_799_999)
  if (key === "confidence") return fc.constantFrom(0, 5e-324, 0.7, 1)
  if (typeof sample === "number") return fc.constantFrom(...EXTREMES)
  if (typeof sample === "string") return fc.oneof({ arbitrary: fc.constant(sample), weight: 3 }, name)
  if (Array.isArray(sample)) return fc.array(variantsOf(sample[0]), { maxLength: 2 })
  return fc.record(Object.fromEntries(Object.entries(sample).map(([at, value]) => [at, variantsOf(value, at)])))
}

const optional = { task: "t", errorClass: "other", exitCode: 1, promptHash: "h" }
const samples = [..."abcd"].flatMap((key) => everyKindOfEvent(key, AT))
const whole = fc.oneof(...samples.map((sample) => variantsOf({ ...optional, ...sample }))).map(JSON.stringify)
const line = fc.oneof({ arbitrary: whole, weight: 4 }, damaged(whole))

test("every line is applied or counted as unreadable, and the store can still be read", async () => {
  const property = fc.asyncProperty(fc.array(line, { minLength: 300, maxLength: 300 }), async (lines) => {
    const { files, query } = tempStore()
    const bytes = Buffer.from(`${lines.join("\n")}\n`)
    mkdirSync(files.journal, { recursive: true })
    writeFileSync(segmentPath(files, "writer", 0), bytes)
    const { summary } = await fold(files, { maxWaitMs: 0, liveRows: 50 })

    const events = bytes
      .toString()
      .split("\n")
      .filter((text) => text.trim())
      .map(parseEvent)
    expect(new Map(summary.counters).get("unreadable")).toBe(events.filter((event) => !event).length)
    expect(query("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }])
    expect(isCurrent(files, readSummary(files))).toBe(true)
    const request = reportRequest(AT, AT - 1000)
    const report = buildReport("", [await withDatabase(files, (store) => readFacts(store, request))], request)
    expect(reportLines(report, 80).length).toBeGreaterThan(0)
    expect(report.tools.length).toBeGreaterThan(0)
  })
  await fc.assert(property, { seed: 7, numRuns: 2, endOnFailure: true })
}, 60_000)
