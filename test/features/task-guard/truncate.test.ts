// Bounding, for any text and any limits.
import { expect, test } from "bun:test"
import fc from "fast-check"
import { truncateMiddle, lineCount } from "../../../src/features/task-guard/truncate.ts"
import { writeRepair } from "../../../src/features/task-guard/repair.ts"
import * as v1 from "../../../src/hosts/v1/envelope.ts"
import * as v2 from "../../../src/hosts/v2/envelope.ts"
import { settingsWith } from "./fixtures.ts"

const RUNS = { seed: 4, numRuns: 300 }
const CHARACTERS = ["a", " ", "\n", "\r\n", "é", "e\u0301", "界", "😀", "👩‍👩‍👧‍👦", "🇹🇷"]
const TAGS = ["</task_result>", "</task>", "<task_error>", "</subagent>", '<task id="x">', "</TASK\n>"]

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((picked) => picked.join(""))
const longRun = fc.constantFrom(...CHARACTERS).map((character) => character.repeat(1000))
const limits = fc.record({ bytes: fc.integer({ min: 128, max: 1500 }), lines: fc.integer({ min: 5, max: 60 }) })

test("keeps both ends within the limits, splits no character, and counts what it leaves out", () => {
  const property = fc.property(fc.oneof(textOf(CHARACTERS, 400), longRun), limits, (text, { bytes, lines }) => {
    const whole = `<${text}>`
    const bounded = truncateMiddle(whole, { bytes, lines })
    expect(Buffer.byteLength(bounded)).toBeLessThanOrEqual(bytes)
    expect(lineCount(bounded)).toBeLessThanOrEqual(lines)
    if (Buffer.byteLength(whole) <= bytes && lineCount(whole) <= lines) return expect(bounded).toBe(whole)

    const [head, omitted, tail] = bounded.split(/\n\[\.\.\. (\d+) bytes left out \.\.\.\]\n/)
    expect([head[0], tail.at(-1)]).toEqual(["<", ">"])
    expect(whole.startsWith(head) && whole.endsWith(tail)).toBe(true)
    expect(Buffer.byteLength(head + tail) + Number(omitted)).toBe(Buffer.byteLength(whole))
    const boundaries = Array.from(new Intl.Segmenter().segment(whole), ({ index }) => index)
    expect(boundaries).toContain(head.length)
    return expect(boundaries).toContain(whole.length - tail.length)
  })
  fc.assert(property, RUNS)
})

test.each([v1, v2])("a whole repair fits its limits and reads back from the host's envelope", (host) => {
  const wild = textOf([...CHARACTERS, ...TAGS, "\x1b[2J", '"'], 60)
  const resolution = fc.record({
    problem: fc.constantFrom("empty", "cut", "compacted", "unmarked", "filtered", "failed"),
    remedy: fc.constantFrom("recovered", "finalized", "late", "partial", "error"),
    text: fc.tuple(wild, fc.nat(200)).map(([text, times]) => text.repeat(times)),
    cause: fc.option(wild, { nil: undefined }),
  })
  const title = fc.option(
    wild.map((text) => text.slice(0, 60).toWellFormed()),
    { nil: undefined },
  )
  const maxBytes = fc.oneof(fc.constant(1024), fc.integer({ min: 1024, max: 60_000 }))
  const property = fc.property(resolution, title, maxBytes, (resolved, backgroundTitle, limit) => {
    const envelope = host.createEnvelope("ses_child", backgroundTitle)
    const subject = { childId: "ses_child", agent: "eye-review", envelope }
    const repair = writeRepair(resolved, subject, settingsWith({ maxBytes: limit }))
    const whole = envelope.wrap(repair)
    expect(Buffer.byteLength(whole)).toBeLessThanOrEqual(limit)
    expect(lineCount(whole)).toBeLessThanOrEqual(1500)
    expect(whole.isWellFormed()).toBe(true)
    expect(repair.text).toStartWith("[companion] ")
    expect(repair.text).not.toMatch(host === v1 ? /<\/?task(_result|_error)?\b/i : /<\/?(subagent|task_error)\b/i)
    expect(host.readEnvelope(whole).body).toContain(repair.text)
  })
  fc.assert(property, RUNS)
})
