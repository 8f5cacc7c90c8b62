// Which of the lost tests, assertions and rows have nothing as good in their place.
import { groupBy, without } from "./change.ts"
import { type Comparison, ofKind, place, shape, where } from "./compare.ts"
import { type Fact, literalsOf } from "./facts.ts"
import { isName } from "./statements.ts"
import { expectedValues, isAsStrict, isAsStrictApartFromValues } from "./strength.ts"

/** Bounds the search for an assertion's successor, which keeps the time linear. */
const CANDIDATES = 12

const values = (fact: Fact) =>
  `${fact.kind} ${literalsOf(fact)
    .filter((value) => /^["\d/]/.test(value))
    .toSorted()
    .join()}`

function wordsOf(facts: Fact[]): Set<string> {
  const words = new Set<string>()
  for (const { tokens } of facts) for (const token of tokens) words.add(token)
  return words
}

/** After a send-back, any change to what was there counts. */
export function editedTests({ lost, gained }: Comparison): string[] {
  const grown = new Set(ofKind(gained, "row").map(({ path }) => path))
  // A table with a new row is a changed statement, though none of its lines changed.
  const edited = lost.filter(
    (fact) =>
      fact.kind !== "skip" && !(fact.kind === "other" && grown.has(fact.path) && /[[{]|\.of\(|"",/.test(fact.code)),
  )
  return edited.map(({ path }) => path)
}

/** Expected values may change only if `productChanged`. */
export function weakenedTests({ before, after, lost, gained }: Comparison, productChanged: boolean): string[] {
  if (lost.length === 0) return []
  const spare = new Set(gained)
  /** Pairs each lost fact with a gained one of the same key, and returns those that found none. */
  function unpaired(facts: Fact[], key: (fact: Fact) => string, fits: (old: Fact, now: Fact) => boolean) {
    const groups = groupBy([...spare].toReversed(), key)
    return facts.filter((old) => {
      const group = groups.get(key(old)) ?? []
      const found = group.slice(-CANDIDATES).findLast((now) => fits(old, now))
      if (found) spare.delete(group.splice(group.lastIndexOf(found), 1)[0] ?? found)
      return !found
    })
  }
  const fits = (old: Fact, now: Fact) => old.kind === "row" || isAsStrict(old, now)
  const keepsValues = (old: Fact, now: Fact) =>
    without(expectedValues(old), literalsOf(now)).every((value) => /^(null|nil|None)$/.test(value))
  const [oldNames, newNames] = [wordsOf(before), wordsOf(after)]
  const renamedShape = (fact: Fact) =>
    shape({
      ...fact,
      tokens: fact.tokens.map((token) =>
        isName(token) && !(oldNames.has(token) && newNames.has(token)) ? "_" : token,
      ),
    })

  let open = ofKind(lost, "assertion", "row")
  open = unpaired(open, values, (old, now) => fits(old, now) && (productChanged || shape(old) !== shape(now)))
  open = unpaired(open, place, (old, now) => fits(old, now) && (productChanged || keepsValues(old, now)))
  if (productChanged) open = unpaired(open, renamedShape, fits)

  // Assertions that became a table or a helper are fewer, but every value is still there.
  const moved = new Set(gained.filter((fact) => fact.kind !== "test").flatMap(literalsOf))
  const general = groupBy(ofKind(gained, "assertion"), ({ path }) => path)
  const carriers = ofKind([...spare], "row", "other")
  const carried = new Set(carriers.flatMap(literalsOf))
  const reworked = new Set([...carriers, ...ofKind(lost, "test")].map(where))
  open = open.filter((old) => {
    const literals = literalsOf(old)
    const hasCarrier = literals.some((value) => /^["\d]/.test(value))
      ? literals.some((value) => carried.has(value))
      : reworked.has(where(old))
    if (!literals.every((value) => moved.has(value)) || !(old.kind === "row" || hasCarrier)) return true
    const successors = general.get(old.path) ?? general.values().next().value ?? []
    return !successors
      .slice(0, CANDIDATES)
      .some((now) => isAsStrictApartFromValues(old, now) && (now.scope !== old.scope || literals.length > 0))
  })

  const tabled = new Set(ofKind([...spare], "row").map(({ path }) => path))
  const lostTests = without(
    without(ofKind(lost, "test"), gained, ({ kind, path }) => kind + path),
    without(gained, lost, ({ kind, path }) => kind + path),
    ({ kind }) => kind,
  )
  const fewerTests = lostTests.filter(({ path }) => !tabled.has(path))
  // An input or an expected value outside an assertion, edited with nothing in the product to explain it.
  const gainedShapes = new Set(ofKind(gained, "other").map((fact) => place(fact) + shape(fact)))
  const editedValues = productChanged
    ? []
    : ofKind(lost, "other").filter(
        (fact) => gainedShapes.has(place(fact) + shape(fact)) && !/timeout|sleep|\b(log|print)/i.test(fact.code),
      )
  return [...open, ...fewerTests, ...editedValues].map(({ path }) => path)
}
