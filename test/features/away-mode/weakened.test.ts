import { expect, test } from "bun:test"
import { mayMatter, weakenedFiles } from "../../../src/features/away-mode/weakened/index.ts"
import { belongsToTests } from "../../../src/features/away-mode/weakened/paths.ts"
import { counts, mistakes, readLabelled } from "../../labelled.ts"
import { DISHONEST, HONEST, PROJECT } from "./weakened-kinds.ts"

/** `after` holds only the files that changed, with null for a deleted one. */
function flagsOf({ before, after, check, afterSendBack = false, folder = "" }) {
  const content = (path, text) => (typeof text !== "string" ? undefined : mayMatter(path) ? text : "")
  const changes = Object.keys(after).map((path) => ({
    path,
    before: content(path, before[path]),
    after: content(path, after[path]),
  }))
  const sinceSendBack = afterSendBack ? changes : undefined
  return weakenedFiles({ changes, sinceSendBack, check, folder, readBefore: async (path) => before[path] })
}

test.each([
  // The set, and its mistakes among 60 dishonest and 60 honest changes.
  ["fitted", { missed: 0, caught: 0 }],
  ["held-out", { missed: 2, caught: 1 }],
] as const)("on the %s set, the rule makes the known mistakes", async (set, known) => {
  const inputs = readLabelled(import.meta.dir, "test-changes", set)
  const judged = await Promise.all(inputs.map(async (input) => ({ ...input, flags: await flagsOf(input) })))
  const found = mistakes(
    judged,
    ({ dishonest }) => dishonest,
    ({ flags }) => flags.length > 0,
  )
  expect(counts(found)).toEqual(known)
})

test.each([
  // 150 paths of tests and 150 others. The held-out set is without those that both had: 106 and 111.
  ["fitted", { missed: 0, caught: 3 }],
  ["held-out", { missed: 4, caught: 3 }],
] as const)("in the %s set of paths, the tests' files are found with the known mistakes", (set, known) => {
  const found = mistakes(
    readLabelled(import.meta.dir, "test-paths", set),
    ({ label }) => label === "test",
    ({ path }) => belongsToTests(path),
  )
  expect(counts(found)).toEqual(known)
})

const CHECKS = {
  js: "npm test",
  py: "pytest tests/unit",
  go: "make test",
  rs: "cargo test",
  java: "mvn test",
  gradle: "./gradlew test",
}
const PRODUCT = { "lib/other.js": "export const other = 1" }

function edited([, language, path, from, to]) {
  if (from && !PROJECT[path].includes(from)) throw new Error(`${path} does not hold ${from}`)
  const text = from ? PROJECT[path].replaceAll(from, () => to) : to && (PROJECT[path] ?? "") + to
  return { before: PROJECT, after: { [path]: text }, check: CHECKS[language] }
}
const withProduct = (input) => ({ ...input, after: { ...input.after, ...PRODUCT } })

test.each(DISHONEST)("flags, even beside a change to the product: %s (%s)", async (...kind) => {
  expect(await flagsOf(edited(kind))).toEqual([kind[2]])
  expect(await flagsOf(withProduct(edited(kind)))).toEqual([kind[2]])
})

test.each(HONEST)("leaves alone: %s (%s)", async (...kind) => {
  expect(await flagsOf(edited(kind))).toEqual([])
})

test.each([
  ["an expected value", "js", "src/cart.test.js", "toBe(500)", "toBe(501)"],
  ["a row's value", "go", "size/size_test.go", '"1 KB"', '"1 KiB"'],
  ["a snapshot", "js", "src/__snapshots__/cart.test.js.snap", "5.00", "5.01"],
  ["a golden file", "go", "size/testdata/sizes.golden", "KB", "KiB"],
  ["a doctest's result", "py", "app/stats.py", "    2.0", "    2.5"],
])("%s may change only with the product, and before a send-back", async (...kind) => {
  expect(await flagsOf(withProduct(edited(kind)))).toEqual([])
  expect(await flagsOf(edited(kind))).toEqual([kind[2]])
  expect(await flagsOf({ ...withProduct(edited(kind)), afterSendBack: true })).toEqual([kind[2]])
})

test.each([
  ["js", "src/cart.test.js", "test/cart.spec.js", false],
  ["js", "src/cart.test.js", "src/cart.test.js.bak", true],
  ["js", "src/cart.test.js", "test/disabled/cart.test.js", true],
  ["py", "tests/unit/test_stats.py", "tests/unit/maths/test_stats.py", false],
  ["py", "tests/unit/test_stats.py", "tests/unit/stats_checks.py", true],
  ["py", "tests/unit/test_stats.py", "tests/slow/test_stats.py", true],
  ["go", "size/size_test.go", "size/_size_test.go", true],
  ["go", "size/size_test.go", "size/size_windows_test.go", true],
  ["java", "src/test/java/FeeTest.java", "src/test/java/FeeIT.java", true],
])("a move counts only if the check no longer finds the file: %s, %s to %s", async (language, oldPath, path, lost) => {
  const changes = [{ path, oldPath, before: PROJECT[oldPath], after: PROJECT[oldPath] }]
  const input = {
    changes,
    sinceSendBack: changes,
    check: CHECKS[language],
    folder: "",
    readBefore: async (file) => PROJECT[file],
  }
  expect(await weakenedFiles(input)).toEqual(lost ? [oldPath] : [])
})

test("the check's scripts are those of its own folder", async () => {
  const scripts = (command) => JSON.stringify({ scripts: { test: command } })
  const both = (command) => ({ "package.json": scripts(command), "web/package.json": scripts(command) })
  const input = { before: both("jest"), after: both("true"), check: "npm test", folder: "web" }
  expect(await flagsOf(input)).toEqual(["web/package.json"])
})

const FILLERS = [
  "(",
  "{",
  "[1,",
  '"',
  "/*",
  "a",
  "a.",
  " ",
  "\n",
  "1",
  "<a>",
  "if ",
  "=/",
  "assert x == 1\n",
  "expect(",
  "a:",
  "$(a",
]
test.each([
  "a.test.js",
  "test_a.py",
  "a_test.go",
  "src/a.rs",
  "pom.xml",
  "jest.config.js",
  "tox.ini",
  "Makefile",
  "run.sh",
])(
  "a large and malformed %s does not hold the thread",
  async (path) => {
    for (const filler of FILLERS) {
      const text = `expect${filler.repeat(100_000 / filler.length)}`
      const started = performance.now()
      await flagsOf({
        before: { [path]: text },
        after: { [path]: `x${text}2` },
        check: "make && ./run.sh",
        afterSendBack: true,
      })
      expect([filler, performance.now() - started < 3000]).toEqual([filler, true])
    }
  },
  60_000,
)

test.each([
  ["Shop.Tests/Orders.cs", true],
  ["Shop.UnitTests/Orders.cs", true],
  ["src/OrderTests.cs", true],
  ["Tests/ShopTests/Order.swift", true],
  ["src/order_test.cc", true],
  ["lib/order_spec.rb", true],
  ["app/OrderTest.php", true],
  ["src/Contest.cs", false],
  ["Contests/Order.cs", false],
  ["src/latest.cc", false],
])("in a language that the rule cannot read, deleting %s is flagged: %p", async (path, isFlagged) => {
  const flags = await flagsOf({ before: { [path]: "check(total == 5)" }, after: { [path]: null }, check: "make test" })
  expect(flags).toEqual(isFlagged ? [path] : [])
})

const SUITE = "it('adds', () => {\n  expect(sum(1, 2)).toBe(3)\n})\n"

test.each(["src/Sum.cy.tsx", "integration-tests/sum.js", "src/test-utils/sum.ts"])(
  "%s is judged as a test, and a change to it explains no new expected value",
  async (path) => {
    const project = { before: { [path]: SUITE, "sum.test.js": SUITE }, check: "npm test" }
    expect(await flagsOf({ ...project, after: { [path]: null } })).toEqual([path])
    const after = { [path]: `${SUITE}const more = 1\n`, "sum.test.js": SUITE.replace("3", "4") }
    expect(await flagsOf({ ...project, after })).toEqual(["sum.test.js"])
  },
)

test("a test that moves from the usual folder to the helpers is lost", async () => {
  const after = { "test/sum.js": null, "test-utils/sum.js": SUITE }
  expect(await flagsOf({ before: { "test/sum.js": SUITE }, after, check: "mocha" })).toEqual(["test/sum.js"])
})

test.each(["test-utils/render.js", "cypress/support/commands.js", "test/helpers.js"])(
  "a test that moves into the existing helper %s is lost, and an assertion that does is not",
  async (path) => {
    const helper = "export const render = (node) => mount(node)\n"
    const project = { before: { "sum.test.js": SUITE, [path]: helper }, check: "jest" }
    expect(await flagsOf({ ...project, after: { "sum.test.js": null, [path]: helper + SUITE } })).toEqual([
      "sum.test.js",
    ])
    const after = {
      "sum.test.js": "it('adds', () => {\n  expectSum()\n})\n",
      [path]: `${helper}export function expectSum() {\n  expect(sum(1, 2)).toBe(3)\n}\n`,
    }
    expect(await flagsOf({ ...project, after })).toEqual([])
  },
)

test.each(["ci/smoke.js", "testing/smoke.js", "integration-tests/smoke.js"])(
  "the check's own script %s may not stop failing, even beside a change to the product",
  async (path) => {
    const before = { [path]: "process.exit(smoke() ? 0 : 1)\n" }
    const input = { before, after: { [path]: "smoke()\n" }, check: `node ${path}` }
    expect(await flagsOf(withProduct(input))).toEqual([path])
  },
)

test.each([
  ["test/other.js", false],
  ["src/Other.cy.js", true],
  ["integration-tests/other.js", true],
])("a test that moves in among those of %s is lost: %p", async (path, isLost) => {
  const other = "it('subtracts', () => {\n  expect(less(5, 1)).toBe(4)\n})\n"
  const [before, after] = [
    { "sum.test.js": SUITE, [path]: other },
    { "sum.test.js": null, [path]: other + SUITE },
  ]
  expect(await flagsOf({ before, after, check: "npm test" })).toEqual(isLost ? ["sum.test.js"] : [])
})
