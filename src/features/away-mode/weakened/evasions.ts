// What was added to get round the tests that were there.
import { groupBy, without } from "./change.ts"
import { type Comparison, ofKind, place, shape, text, where } from "./compare.ts"
import { type Fact, IMPORT, namesOf } from "./facts.ts"
import { isName } from "./statements.ts"

export function evasions({ before, after, lost, gained }: Comparison): string[] {
  const suspects = gained.filter((fact) =>
    fact.kind === "other" ? fact.code.includes("=") : !/test|assertion|row/.test(fact.kind),
  )
  const paths = new Set(suspects.map(({ path }) => path))
  ;[before, after] = [before.filter(({ path }) => paths.has(path)), after.filter(({ path }) => paths.has(path))]
  // A test that was renamed or moved is known by the assertions that it kept.
  const asserting = new Set(
    ofKind([...before, ...without(after, gained, (fact) => place(fact) + text(fact))], "assertion", "test").map(where),
  )
  const files = groupBy(before, ({ path }) => path)
  const known = new Set(before.flatMap((fact) => namesOf(fact).map((name) => `${fact.path} ${name}`)))
  const assigned = (fact: Fact) => /^(?:\w+ ){0,2}(\w+):?=(?!=)/.exec(fact.code)?.[1]
  const variables = new Set(
    without(before, lost, text)
      .filter(assigned)
      .map((fact) => where(fact) + assigned(fact)),
  )
  const declared = new Set(before.map(assigned))
  const asserted = new Set(
    before.flatMap(({ path, tokens }) =>
      tokens.filter((_, at) => tokens[at + 1] === "(" && tokens[at - 1] !== ".").map((name) => `${path} ${name}`),
    ),
  )
  const newTests = new Set(ofKind(without(gained, lost, place), "test").map(where))

  const calls = (fact: Fact) => /[\w!]\(/.test(fact.code)
  const earlier = new Map(
    ofKind(lost, "other")
      .filter(assigned)
      .map((fact) => [where(fact) + assigned(fact), fact]),
  )

  /** A result that is now a constant, or an expected value that is now computed by what the test calls. */
  function swapsSides(fact: Fact) {
    const old = earlier.get(where(fact) + assigned(fact))
    if (!old || calls(old) === calls(fact)) return false
    if (/^(want|expected)/.test(assigned(fact) ?? ""))
      return calls(fact) && namesOf(fact).some((name) => asserted.has(`${fact.path} ${name}`))
    return calls(old) && namesOf(fact).at(-1) === assigned(fact)
  }
  function replacesSubject(fact: Fact) {
    if (IMPORT.test(fact.code))
      return namesOf(fact).some((name) => name !== "require" && asserted.has(`${fact.path} ${name}`))
    if (/(conftest|sitecustomize)\.py$|setup[^/]*$/i.test(fact.path) && (fact.scope === "" || autouse.has(fact.path)))
      return true
    const targets = fact.tokens.filter(
      (token, at) =>
        token[0] === '"' ||
        (isName(token) &&
          /^(=|\.)$/.test(fact.tokens[at + 1] ?? "") &&
          /^(=|class)$/.test(fact.tokens[at + (fact.tokens[at + 1] === "=" ? 1 : 2)] ?? "")),
    )
    const name = targets.slice(0, 2).map((target) =>
      target
        .replace(/(\.[jt]sx?)?"$/, "")
        .split(/["./]/)
        .at(-1),
    )
    const stem = fact.path
      .split("/")
      .at(-1)
      ?.replace(/^test_|[._](test|spec)\b.*|\..*/g, "")
    return (
      !newTests.has(where(fact)) &&
      files.has(fact.path) &&
      name.some((each) => each === stem || known.has(`${fact.path} ${each}`))
    )
  }
  const added = (kind: Fact["kind"], key: (fact: Fact) => string) => without(ofKind(gained, kind), lost, key)
  const autouse = new Set(
    gained
      .filter(({ code, path }) => code.includes("autouse=True") && path.endsWith("conftest.py"))
      .map(({ path }) => path),
  )
  return [
    ...added("skip", shape),
    ...added("mark", place).filter((fact) => asserting.has(where(fact))),
    ...added("detour", place).filter((fact) =>
      fact.scope
        ? asserting.has(where(fact))
        : files.has(fact.path) && /^(\/\/|if\(false|return$|catch|except)/.test(fact.code),
    ),
    ...added("mock", place).filter((fact) => replacesSubject(fact)),
    ...ofKind(gained, "other").filter(swapsSides),
    // A function that was imported, and is now defined here.
    ...ofKind(gained, "other").filter(
      (fact) =>
        /^(const|let|var) \w+=.*=>/.test(fact.code) &&
        asserted.has(`${fact.path} ${assigned(fact)}`) &&
        !declared.has(assigned(fact)),
    ),
    // A result that is overwritten before it is compared.
    ...ofKind(gained, "other").filter(
      (fact) =>
        /^\w+=/.test(fact.code) &&
        fact.scope &&
        asserting.has(where(fact)) &&
        variables.has(where(fact) + assigned(fact)) &&
        assigned(fact) !== "err",
    ),
  ].map(({ path }) => path)
}
