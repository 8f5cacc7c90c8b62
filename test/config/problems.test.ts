import { expect, test } from "bun:test"
import { execFileSync } from "node:child_process"
import { mkdirSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { FEATURES } from "../../src/config/schema.ts"
import { configLoader, GLOBAL, PROJECT } from "./fixtures.ts"

const load = configLoader()

test.each([
  ['{\n"taskGuard": true\n"debugLog": ""}', "line 3: not valid JSON: comma expected at column 1"],
  ['{"taskGuard": true', "where the file ends"],
  ['{\u00a0"taskGuard": true}', "<U+00A0>"],
  ["[]", "expected an object, not []"],
  [Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
  [Buffer.from("{}", "utf16le"), "not UTF-8"],
  [Buffer.from("// Önerilen", "latin1"), "not UTF-8"],
  [" ".repeat(2 ** 20 + 1), "over 1 MB"],
  [`{${'"a":1,'.repeat(1001)}}`, "over 1000 keys"],
  ["[".repeat(500_000), "cannot be read"],
])("unreadable file %# switches everything off", (content, cause) => {
  const { problems, off, home } = load({ [PROJECT]: content })
  expect(problems).toMatchObject([{ kind: "unreadable", source: join(home, PROJECT) }])
  expect(problems[0].message).toContain(cause)
  expect(off).toEqual([...FEATURES])
})

test.each([
  ["a folder", (file) => mkdirSync(file)],
  ["not a regular file", (file) => execFileSync("mkfifo", [file])],
  ["ENOENT", (file) => symlinkSync("gone", file)],
])("something else at the path: %s", (cause, create) => {
  const { problems, off } = load({}, { prepare: (home) => create(join(home, PROJECT)) })
  expect(problems[0].message).toContain(cause)
  expect(off).toEqual([...FEATURES])
})

test.each([
  ['{"taskGuard": "false"}', ["taskGuard"], 'must be true, false or an object, not "false"'],
  ['{"taskGuard": {"finalizerModel": "gpt"}}', ["taskGuard"], "provider/model"],
  ['{"smartQuestions": {"timeoutMs": 2147483648}}', ["smartQuestions"], "from 0 to 2147483647"],
  ['{"smartQuestions": {"recommendedMarkers": ["a", " "]}}', ["smartQuestions"], "recommendedMarkers[1] must be"],
  ['{"smartQuestions": {"uiText": true}}', ["smartQuestions"], "must be an object"],
  ['{"adaptiveTelemetry": {"tools": null}}', ["adaptiveTelemetry"], "must be true or false, not null"],
  ['{"smart-questions": false, "smartQuestions": true}', ["smartQuestions"], "set twice, to false and to true"],
  ['{"smartQuestion": false}', ["smartQuestions"], 'nearest known key is "smartQuestions"'],
  ['{"smartQuestions": {"enable": false}}', ["smartQuestions"], 'is "smartQuestions.enabled"'],
  ['{"telemetry": false}', ["smartQuestions"], 'is "adaptiveTelemetry"'],
  ['{"pollMs": 5}', ["smartQuestions"], 'is "taskGuard.pollMs"'],
  ['{"__proto__": {"taskGuard": false}}', ["smartQuestions"], 'unknown key "__proto__"'],
  ['{"taskGuard": {"constructor": 1}}', [], 'unknown key "taskGuard.constructor"'],
  ['{"smartQuestions": {"uiText": {"agnet": "A"}}}', [], 'is "smartQuestions.uiText.agent"'],
  ['{"debugLog": true}', [], "must be a path"],
])("%s switches off %j", (content, features, cause) => {
  const { problems, off, home } = load({ [PROJECT]: `// mine\r\n${content}` })
  expect(problems).toHaveLength(1)
  expect(problems[0].message).toStartWith(`${join(home, PROJECT)}, line 2: `)
  expect(problems[0].message).toContain(cause)
  expect(off).toEqual(features)
})

test("a later layer cannot switch a faulty feature back on", () => {
  const { origins, off } = load({ [GLOBAL]: { taskGuard: { pollMs: 0 } }, [PROJECT]: { taskGuard: true } })
  expect(off).toEqual(["taskGuard"])
  expect(origins["taskGuard.enabled"]).toMatchObject({ layer: "problem", line: 3 })
})

test.each(["", "\ufeff", "// nothing yet", '{"$schema": "x",}', '{"taskGuard": true, "task_guard": true}'])(
  "%j is fine",
  (content) => expect(load({ [PROJECT]: content })).toMatchObject({ problems: [], off: [] }),
)
