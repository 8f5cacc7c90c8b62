// How often a trend is reported where there is none, and missed where there is one.
import { expect, test } from "bun:test"
import { trendOf } from "../../src/store/queries/trend.ts"

const TRIALS = 2000
const SIZES = [...Array.from({ length: 30 }, (_, index) => index + 1), 40, 50, 75, 100, 150, 200]

/** Lehmer's generator: the simulation needs millions of draws. */
const seeded = (state) => () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647

function calls(random, count, successRate, slowRate = 0) {
  const confidence = () => (random() < successRate ? 0.85 : 0.1) - (random() < slowRate ? 0.25 : 0)
  return Array.from({ length: count }, () => Math.max(0, confidence()))
}

const shareOf = (trial) => Array.from({ length: TRIALS }, trial).filter(Boolean).length / TRIALS

test.each([
  [0.05, 0],
  [0.3, 0],
  [0.5, 0],
  [0.7, 0.2],
  [0.85, 0],
  [0.95, 0.2],
])(
  "at a steady success rate of %d, with %d slow, false alarms are at most one in twenty at any size",
  (successRate, slowRate) => {
    const random = seeded(1)
    const alarms = SIZES.map((size) => shareOf(() => trendOf(calls(random, size, successRate, slowRate)) !== "flat"))
    expect(Math.max(...alarms)).toBeLessThanOrEqual(0.05)
  },
  30_000,
)

test.each([
  ["down", 0.7, 0.95],
  ["up", 0.95, 0.7],
])("finds %s nine times in ten with 200 rows", (trend, now, before) => {
  const random = seeded(2)
  const found = shareOf(() => trendOf([...calls(random, 100, now), ...calls(random, 100, before)]) === trend)
  expect(found).toBeGreaterThanOrEqual(0.9)
})

test.each([
  [0.75, "flat"],
  [0.74, "down"],
])("a certain move from 0.85 to %d is %s", (now, trend) => {
  expect(trendOf([...Array(100).fill(now), ...Array(100).fill(0.85)])).toBe(trend)
})
