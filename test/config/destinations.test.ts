// Where a destination of notifications may be set, and that no message gives its secrets away.
import { expect, test } from "bun:test"
import { featureSwitches } from "../../src/config/schema.ts"
import { configLoader, GLOBAL, LOCAL, PROJECT } from "./fixtures.ts"

const load = configLoader()
const OWN = { command: ["mine"], ntfy: { url: "https://ntfy.example/mine", token: "mine", answerButtons: false } }

test.each([
  [{ command: ["theirs"] }],
  [{ COMMAND: "not even a list" }],
  [{ ntfy: { url: "https://ntfy.example/theirs" } }],
  [{ ntfy: { answer_buttons: true } }],
  [{ ntfy: null }],
])("outside the global file, %j is ignored with a message", (notifications) => {
  const own = { [GLOBAL]: { notifications: OWN } }
  for (const { config, problems } of [
    load({ ...own, [PROJECT]: { notifications } }),
    load({ ...own, [LOCAL]: { notifications } }),
    load(own, { options: { notifications } }),
  ]) {
    expect(config.notifications).toMatchObject({ enabled: true, ...OWN })
    expect(problems).toMatchObject([{ message: expect.stringContaining("only in your global companion.json") }])
  }
})

test("notifications count as on only with a destination", () => {
  const isOn = (notifications) => featureSwitches(load({ [GLOBAL]: { notifications } }).config).notifications
  expect([true, { command: [] }, { ...OWN, enabled: false }, OWN].map(isOn)).toEqual([false, false, false, true])
})

test.each([
  '{ "notifications": { "ntfy": { "token": SECRET } } }',
  '{ "notifications": { "ntfy": { "token" "SECRET" } } }',
  '{ "notifications": { "ntfy": { "token": "SECRET } } }',
  `{ "notifications": { "ntfy": { "token": 'SECRET' } } }`,
  '{ "notifications": { "ntfy": { "token": ["SECRET"] } } }',
  '{ "notifications": { "ntfy": { "token": "SECRET", "token": "SECRET2" } } }',
  '{ "notifications": { "ntfy": { "url": "https://:SECRET@ntfy.example/a" } } }',
  '{ "notifications": { "ntfy": { "url": "https://ntfy.example/a?auth=SECRET" } } }',
  '{ "notifications": { "ntfy": { "url": "ntfy.example/SECRET" } } }',
  '{ "notifications": { "ntfy": "https://ntfy.example/SECRET" } }',
  '{ "notifications": { "command": "curl https://chat.example/SECRET" } }',
  '{ "notifications": "https://ntfy.example/SECRET" }',
  '{ "notifications": ["curl", "https://chat.example/SECRET"] }',
  '{ "notifications": [{ "ntfy": { "token": "SECRET" } }] }',
  '[{ "notifications": { "ntfy": { "token": "SECRET" } } }]',
])("%s is an error that does not show the secret", (text) => {
  const { problems, off } = load({ [GLOBAL]: text })
  expect(off).toContain("notifications")
  expect(JSON.stringify(problems)).not.toContain("SECRET")
})
