// Lists as people type them. Both sets are model-labelled, and were written without sight of the code.
import { expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { readTaskList } from "../../src/queue/index.ts"

/** A task is labelled with how it starts, and what else it must contain. An ambiguous list has no tasks. */
function judge({ text, tasks }) {
  let found
  try {
    found = readTaskList(new TextDecoder().decode(Buffer.from(text))).tasks
  } catch {
    return tasks ? "refused" : "ambiguousRefused"
  }
  if (!tasks) return found.length === 0 ? "ambiguousRefused" : "ambiguousRead"
  const matches = (parts, index) =>
    found[index].startsWith(parts[0]) && parts.every((part) => found[index].includes(part))
  return found.length === tasks.length && tasks.every(matches) ? "right" : "misread"
}

test.each([
  ["lists.jsonl", { right: 60, refused: 4, ambiguousRefused: 5, ambiguousRead: 1 }],
  ["lists-held-out.jsonl", { right: 55, refused: 1, ambiguousRefused: 4 }],
])("no list of %s is misread", (name, expected) => {
  const counts = {}
  for (const line of readFileSync(join(import.meta.dir, name), "utf8")
    .trim()
    .split("\n")) {
    const verdict = judge(JSON.parse(line))
    counts[verdict] = (counts[verdict] ?? 0) + 1
  }
  expect(counts).toEqual(expected)
})

test.each([
  ["no-break spaces", "-\u00a0one\n-\u00a0two\n"],
  ["colour codes", "\u001b[32m- one\u001b[0m\n\u001b[32m- two\u001b[0m\n"],
])("a pasted list with %s reads as a clean one", (_, text) => expect(readTaskList(text).tasks).toEqual(["one", "two"]))
