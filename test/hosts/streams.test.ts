// What counts as progress in a model's stream.
import { expect, test } from "bun:test"
import { watchRepetition } from "../../src/hosts/repetition.ts"
import { createTurns } from "../../src/hosts/turns.ts"
import { argumentPieces } from "../../src/hosts/v2/tool-arguments.ts"

const lines = (line: (index: number) => string) => Array.from({ length: 2000 }, (_, index) => line(index)).join("\n")
const hash = (index: number) => new Bun.CryptoHasher("sha256").update(`${index}`).digest("base64")

/** For each piece of that size: whether it was new. */
function judge(text: string, size: number): boolean[] {
  const isNew = watchRepetition()
  return text.match(new RegExp(`[^]{1,${size}}`, "g")).map((piece) => isNew(piece))
}

const SIZES = [1, 4, 37, 700, 5000]

test.each([
  ["a letter", "a"],
  ["blank lines", "\n"],
  ["a word", "wait "],
  ["Chinese", "好的，"],
  ["an emoji", "🙂 "],
  ["a sentence", "Let me look at the file again, since the test may have changed. "],
  ["a paragraph", `${hash(1)} ${hash(2)} ${hash(3)} ${hash(4)} ${hash(5)}\n`],
])("%s without end is soon nothing new", (_, unit) => {
  for (const size of SIZES) {
    const verdicts = judge(`Here is my plan. ${unit.repeat(40_000 / unit.length)}`, size)
    expect(verdicts.lastIndexOf(true) * size).toBeLessThanOrEqual(Math.max(3000, size))
  }
})

test.each([
  ["a table", lines((index) => `| ${index} | yes | yes | no | ${" ".repeat(200)} |`)],
  ["a list", lines((index) => `- [ ] Migrate the file number ${index}`)],
  ["base64", lines(hash)],
  ["rulers", lines((index) => `${"=".repeat(400)}\nPart ${index}`)],
  ["rows of zeros", lines((index) => (index % 20 ? "0, 0, 0, 0, 0, 0, 0, 0," : `// ${index}`))],
])("%s is new throughout", (_, text) => {
  for (const size of SIZES) expect(judge(text, size)).not.toContain(false)
})

test("what follows a long repetition is new at once", () => {
  const verdicts = judge(`${"A".repeat(4000)}And so on, to the end.`, 4)
  expect(verdicts.slice(999)).toEqual([false, true, true, true, true, true, true])
})

test.each([
  ['data: {"choices":[{"delta":{"tool_calls":[{"function":{"arguments":"a \\"b"}}]}}]}', 'a \\"b'],
  ['data: {"delta":{"type":"input_json_delta","partial_json":"abc"}}', "abc"],
  ['data: {"type":"response.function_call_arguments.delta","delta": "abc"}', "abc"],
  ['\0\0\u0001:event-type{"delta":{"toolUse":{"input":"abc"}}}\0', "abc"],
  [": ping\n\n", ""],
  ['event: ping\ndata: {"type": "ping"}', ""],
  ['data: {"choices":[{"delta":{"content":"","tool_calls":[{"function":{"arguments":""}}]}}]}', ""],
])("the argument in %j is %j", (chunk, piece) => expect(argumentPieces(chunk)).toBe(piece))

test("unseen arguments end with their own call's start or failure, and not with another's", () => {
  const turns = createTurns({ boundary: async (_, work) => work(), shutdown: new AbortController().signal })
  const seen = []
  turns.onEvent((event) => seen.push(event.areOpen ?? event.type))
  turns.start("s")
  turns.awaitArguments("s", "b")
  turns.startCall("s", { id: "a" })
  turns.endCall("s", "a")
  turns.startCall("s", { id: "b" })
  turns.awaitArguments("s", "c")
  turns.endCall("s", "c")
  expect(seen).toEqual(["turn-started", true, "call-started", "call-ended", false, "call-started", true, false])
})
