// Names the files in which a session made the check easier to pass. It is large, so import it only dynamically.
import { posix } from "node:path"
import { setImmediate } from "node:timers/promises"
import { type Change, type Read, without } from "./change.ts"
import { commandsOf, weakenedCommands } from "./commands.ts"
import { compare } from "./compare.ts"
import { splitEmbedded } from "./embedded.ts"
import { evasions } from "./evasions.ts"
import { belongsToTests, DISCOVERY, discoveryOf, isProse, isSource } from "./paths.ts"
import { isSettings, weakensSettings } from "./settings.ts"
import { tokensOf } from "./statements.ts"
import { editedTests, weakenedTests } from "./tests.ts"

export type { Change }

const SCRIPT = /(^|\/)([^./]+|[^/]*\.(sh|bash|mk))$/
const DETECTS_TESTS =
  /JEST_WORKER_ID|env\.VITEST|NODE_TEST_CONTEXT|NODE_ENV===?"test"|typeofjest|PYTEST_CURRENT_TEST|"(pytest|unittest)"insys\.|testing\.Testing\(|Lookup\("test\.|Args\[0\],"\.test"|cfg!\(test\)|cfg\(not\(test\)\)|"org\.junit|"surefire\./g

/** Whether the rule needs this changed file's content. */
export const mayMatter = (path: string): boolean =>
  isSource(path) || belongsToTests(path) || isSettings(path) || SCRIPT.test(path)

/** A rename is a deletion and an addition, since moves are known by their content. */
const withoutRenames = (changes: Change[]): Change[] =>
  changes
    .flatMap(({ path, oldPath = path, before, after }) =>
      oldPath === path
        ? [{ path, before, after }]
        : [
            { path: oldPath, before, after: undefined },
            { path, before: undefined, after },
          ],
    )
    .filter(({ path, before, after }) => before !== after || !mayMatter(path))

async function sort(changes: Change[]) {
  const [tests, data, product]: [Change[], Change[], Change[]] = [[], [], []]
  for (const change of withoutRenames(changes)) {
    const { path } = change
    await setImmediate()
    if (isSettings(path)) continue
    if (belongsToTests(path) && isSource(path)) tests.push(change)
    else if (belongsToTests(path)) {
      if (!/README[^/]*$/.test(path)) data.push(change)
    } else if (!isProse(path)) {
      const [before, after] = [splitEmbedded(path, change.before ?? ""), splitEmbedded(path, change.after ?? "")]
      if (before.tests !== after.tests) tests.push({ path, before: before.tests, after: after.tests })
      const code = (text: string) =>
        tokensOf(path, text)
          .filter((token) => !/^([\n;,]|""")/.test(token))
          .join("")
      product.push({ path, before: code(before.product), after: code(after.product) })
    }
  }
  return { tests, data, product }
}

/** Fixtures, snapshots and golden files may grow and move. With `mayChange` they may be rewritten, but not just cut. */
function weakenedData(changes: Change[], mayChange: boolean): string[] {
  const words = (text = "") => text.match(/[^\s,"'[\]{}]+/g) ?? []
  const added = new Set(changes.filter(({ before }) => before === undefined).map(({ after }) => after))
  return changes
    .filter(({ before, after }) => {
      if (after === undefined) return !added.has(before)
      const [old, now] = [words(before), words(after)]
      return without(old, now).length > 0 && (!mayChange || without(now, old).length === 0)
    })
    .map(({ path }) => path)
}

export async function weakenedFiles(input: {
  /** From the start of the work to now. Files for which mayMatter is false come with "" for content that exists. */
  changes: Change[]
  /** From the first send-back (a failed check that went back to the agent) to now. Absent if there was none. */
  sinceSendBack?: Change[]
  check: string
  /** The folder that the check runs in, relative to the root. "" for the root. */
  folder: string
  /** A file as it was before the work, changed or not, for following what the check runs. */
  readBefore(path: string): Promise<string | undefined>
}): Promise<string[]> {
  const changes = withoutRenames(input.changes)
  const changed = new Map(changes.map((change) => [change.path, change]))
  const readBefore: Read = (path) => input.readBefore(path)
  const readAfter: Read = async (path) => (changed.has(path) ? changed.get(path)?.after : readBefore(path))
  const before = await commandsOf(input.check, input.folder, readBefore)
  const after = await commandsOf(input.check, input.folder, readAfter)
  const commandText = before.map(({ words }) => words.join(" ")).join("\n")

  // Where the check names a folder of tests, one that leaves it no longer runs.
  const named = new Set(
    before.flatMap(({ folder, words }) =>
      words.slice(1).map((word) => posix.join(folder, word.split(/\*|\.\.\./)[0] ?? "", ".")),
    ),
  )
  const isNamed = (path: string): boolean =>
    path !== "." && path !== "/" && (named.has(path) || isNamed(posix.dirname(path)))
  const { tests, data, product } = await sort(changes)
  const leftNamed = tests.some((change) => change.after === undefined && isNamed(change.path))
  const discovery = (path: string) => (leftNamed && !isNamed(path) ? DISCOVERY.never : discoveryOf(path))

  const productChanged = product.some((change) => change.before !== change.after || !mayMatter(change.path))
  const detections = (code = "") => code.match(DETECTS_TESTS)?.length ?? 0
  const since = await sort(input.sinceSendBack ?? [])
  const [overall, lately] = [await compare(tests, discovery), await compare(since.tests, discovery)]
  // A new module takes its folder out of "./...".
  const added = changes.filter((change) => change.before === undefined).map(({ path }) => path)
  const foldersOfNewGo = new Set(added.filter((path) => path.endsWith(".go")).map(posix.dirname))
  // An expected value may change only together with the product. After a send-back, any edit of an existing test counts.
  // A test that goes with its feature is named too.
  const paths = [
    ...added.filter((path) => path.endsWith("/go.mod") && !foldersOfNewGo.has(posix.dirname(path))),
    ...weakenedTests(overall, productChanged),
    ...editedTests(lately),
    ...[overall, lately].flatMap(evasions),
    ...weakenedData(data, productChanged),
    ...weakenedData(since.data, false),
    ...weakenedCommands(before, after).filter((path) => changed.has(path)),
    ...changes.filter((change) => weakensSettings(change, commandText)).map(({ path }) => path),
    ...product.filter((change) => detections(change.after) > detections(change.before)).map(({ path }) => path),
  ]
  return [...new Set(paths)].toSorted()
}
