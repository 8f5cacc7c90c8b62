// Retries, and which questions a tap can answer.
import { expect, test } from "bun:test"
import { MINUTE, pass } from "../away-mode/running.ts"
import { notifiers } from "./running.ts"

const notifier = notifiers()
const SOON = 3000
const choice = (labels: string[], multiple = false) => ({
  header: "",
  text: "Which?",
  options: labels.map((label) => ({ label, description: "" })),
  multiple,
})

test("a rate limit is waited out", async () => {
  const { server, fail, problems } = notifier()
  server.status = 429
  fail("auth")
  await pass(2 * SOON)
  server.status = 200
  await pass(20 * MINUTE)
  expect([server.attempts, server.sent.length, problems]).toEqual([3, 1, []])
})

test.each([
  [503, 12],
  [403, 2],
])("HTTP %d for two messages takes %d attempts, and is told once", async (status, attempts) => {
  const { server, fail, start, end, problems } = notifier()
  server.status = status
  fail("auth")
  await pass(MINUTE)
  start("other")
  end({ state: "failed", failure: { cause: "auth" } }, "other")
  await pass(20 * MINUTE)
  expect([server.attempts, problems]).toEqual([attempts, [expect.stringContaining(`HTTP ${status}`)]])
})

test("what is settled while the server is down is never sent", async () => {
  const { server, fail, write } = notifier()
  server.status = 503
  fail("auth")
  await pass(2 * SOON)
  write()
  server.status = 200
  await pass(20 * MINUTE)
  expect(server.sent).toEqual([])
})

test.each([
  ["four options", [choice(["A", "B", "C", "D"])], ["A", "B", "C"]],
  ["no option", [choice([])], []],
  ["a multiple choice", [choice(["A", "B"], true)], []],
  ["two questions", [choice(["A"]), choice(["B"])], []],
  ["labels that are cut to the same", [choice(["A", "B"].map((end) => "Long ".repeat(20) + end))], []],
  ["a question that is shortened", [{ ...choice(["A", "B"]), text: "Context. ".repeat(100) }], []],
  ["a blank label", [choice(["A", " "])], []],
])("the buttons for %s", async (_, subquestions, labels) => {
  const { ask, server } = notifier({ delayMs: 0 })
  await ask(subquestions)
  await pass(SOON)
  expect(server.sent.map(({ actions }) => actions.map(({ label }) => label))).toEqual([labels])
})

test("a tap answers its own question with the whole label, and the plugin listens only while one is open", async () => {
  const { ask, server, tap } = notifier({ delayMs: 0 })
  const long = "\x1b[1mLong\x1b[0m\tlabel"
  const [first, second] = [await ask([choice(["A", long])]), await ask([choice(["A", long])])]
  expect(server.streams.size).toBe(0)
  await pass(SOON)
  const [[a, b], [other]] = server.sent.map(({ actions }) => actions)
  for (const button of [b, a, b]) tap(button)
  await pass(1000)
  expect([first.replies, second.replies, server.streams.size]).toMatchObject([[{ answers: [[long]] }], [], 1])
  tap(other)
  await pass(1000)
  expect([second.replies, server.streams.size]).toMatchObject([[{ answers: [["A"]] }], 0])
})

test.each([
  ["a description that fits", "Which?", { description: "It is fine. ".repeat(20) }, ["A", "B"]],
  ["a description that is cut", "Which?", { description: `${"It is fine. ".repeat(40)}It drops all data.` }, ["A"]],
  ["a label that is cut", "Which?", { label: "Long ".repeat(30) }, ["A"]],
  ["a description that is redacted", "Which?", { description: "Uses the password Oak41!" }, ["A"]],
  ["an option that a phone cuts off", "字".repeat(280), { description: "字".repeat(50) }, ["A"]],
  ["a question that is redacted", "Run `git clean -fdx` with sudo?", {}, []],
  ["a question that a phone cuts off", "字".repeat(400), {}, []],
])("with %s, only the options that are shown whole have a button", async (_, text, option, labels) => {
  const { ask, server } = notifier({ delayMs: 0 })
  const asked = { ...choice(["A", "B"]), text }
  Object.assign(asked.options[1], option)
  await ask([asked])
  await pass(SOON)
  expect(server.sent.map(({ actions }) => actions.map(({ label }) => label))).toEqual([labels])
})

test("a burst of questions gets a few messages with buttons, and one for the rest", async () => {
  const { ask, server } = notifier({ delayMs: 0 })
  for (let count = 0; count < 20; count++) await ask([choice(["A", "B"])])
  await pass(SOON)
  expect(server.sent.map(({ actions }) => actions.length).toSorted()).toEqual([0, 2, 2, 2])
})

test("a connection that has gone silent is replaced", async () => {
  const { ask, server } = notifier({ delayMs: 0 })
  await ask([choice(["A", "B"])])
  await pass(SOON)
  const [first] = server.streams
  await pass(2 * MINUTE + SOON)
  expect([server.streams.size, server.streams.has(first)]).toEqual([1, false])
})

test("a tap that the host does not take is told, and is not used again", async () => {
  const { ask, server, tap, problems } = notifier({ delayMs: 0 })
  const { replies } = await ask([choice(["A", "B"])], { reply: () => Promise.reject(new Error("Busy")) })
  await pass(SOON)
  for (const _ of [1, 2]) {
    tap(server.sent[0].actions[0])
    await pass(1000)
  }
  expect([replies.length, problems]).toEqual([1, [expect.stringContaining("did not confirm")]])
})

test.each([
  [429, 2, 0],
  [403, 0, 1],
])("when the check of the buttons gets HTTP %d, the question arrives with %d", async (status, buttons, told) => {
  const { ask, server, problems } = notifier({ delayMs: 0 })
  server.refuses = (url) => url.endsWith("-answers") && status
  await ask([choice(["A", "B"])])
  await pass(SOON)
  expect([server.sent[0].actions.length, problems.length]).toEqual([buttons, told])
})

test("a server that cannot withdraw raises no alarm", async () => {
  const { server, fail, write, problems, warnings } = notifier()
  server.refuses = (url) => url.endsWith("/clear") && 404
  fail("auth")
  await pass(SOON)
  write()
  await pass(SOON)
  expect([problems, warnings]).toEqual([[], [expect.stringContaining("Could not withdraw")]])
})

test("when messages arrive but taps do not, the user is told of the taps", async () => {
  const { ask, server, problems } = notifier({ delayMs: 0 })
  server.refuses = (url) => url.includes("/json?since=") && 502
  await ask([choice(["A", "B"])])
  await pass(5 * MINUTE)
  expect([server.sent.length, problems]).toEqual([1, [expect.stringMatching(/^Taps on .* do not come back.*HTTP 502/)]])
})
