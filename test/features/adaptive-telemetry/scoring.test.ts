// A call's confidence and error class.
import { expect, test } from "bun:test"
import { score } from "../../../src/features/adaptive-telemetry/confidence.ts"
import { errorClass } from "../../../src/features/adaptive-telemetry/error-class.ts"
import { tallyCall } from "../../../src/features/adaptive-telemetry/enrichment/tally.ts"
import { toolName } from "../../../src/features/adaptive-telemetry/to-events.ts"
import { finishedCall } from "./fixtures.ts"

test.each([
  [{}, 0.85],
  [{ outcome: "exit" }, 0.1],
  [{ outcome: "denied" }, 0.5],
  [{ outcome: "cancelled" }, 0.5],
  [{ outcome: "timeout", durationMs: 60_000 }, 0],
  [{ durationMs: 30_000 }, 0.85],
  [{ durationMs: 30_001 }, 0.6],
  [{ durationMs: 60_000, permissionWaitMs: 45_000 }, 0.85],
  [{ durationMs: 60_000, kind: "question" }, 0.85],
  [{ durationMs: 60_000, kind: "subagent" }, 0.85],
  [{ truncated: true }, 0.7],
  [{ output: '{"a": 1' }, 0.7],
  [{ output: ' [\n{"a": 1},' }, 0.7],
  [{ output: '\uFEFF{"a": 1}\r\n' }, 0.85],
  [{ output: '{"a": 1}\r\n{"a": 2}\n\n[3]\n' }, 0.85],
  [{ output: '{\n  "a": 1\n}\n{\n  "a": 2\n}' }, 0.85],
  [{ output: '{"a": 1}\n{"a": ' }, 0.7],
  [{ output: "[info] started" }, 0.85],
  [{ output: "```ts\nlet a" }, 0.85],
  [{ kind: "subagent", output: "```ts\nlet a" }, 0.7],
  [{ kind: "subagent", output: "````md\r\n```ts\r\n````\r\n```inline``` code" }, 0.85],
])("%j scores %d", (changes, confidence) => {
  expect(score(finishedCall(changes)).confidence).toBe(confidence)
})

test.each([
  [{ output: "File not found: /a/network.ts" }, "not_found"],
  [{ output: "Could not find oldString in the file." }, "no_match"],
  [{ output: "The edit tool was called with invalid arguments: oldString is missing" }, "invalid_arguments"],
  [{ output: "connect ECONNREFUSED 127.0.0.1:9" }, "network"],
  [{ output: "EACCES: permission denied" }, "permission"],
  [{ output: "boom" }, "other"],
  [{ kind: "unknown-tool" }, "unknown_tool"],
  [{ outcome: "exit", output: "3 tests not found" }, "nonzero_exit"],
  [{ outcome: "timeout" }, "timeout"],
  [{ outcome: "denied", output: "permission denied" }, undefined],
])("%j is of class %s", (changes, expected) => {
  expect(errorClass(finishedCall({ outcome: "error", ...changes }))).toBe(expected)
})

test("arguments that a model wrote into an unknown tool's name are not kept", () => {
  expect(toolName(finishedCall({ kind: "unknown-tool", tool: 'bash(command="TOKEN=secret deploy")' }))).toBe("bash")
})

test("a loop is told once, at the first failure whose result can be reached", () => {
  const session = new Map()
  const loops = [true, true, false, true, true].map((reachable) =>
    tallyCall(session, finishedCall({ outcome: "error" }), reachable),
  )
  expect(loops.map((loop) => loop?.failures)).toEqual([undefined, undefined, undefined, 4, undefined])
})
