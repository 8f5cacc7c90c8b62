// The facts that were lost and gained. All files are pooled, so moves, splits and merges lose nothing.
import { setImmediate } from "node:timers/promises"
import { type Change, without } from "./change.ts"
import { type Fact, factsOf } from "./facts.ts"
import { DISCOVERY } from "./paths.ts"
import { isLiteral } from "./statements.ts"

export const text = (fact: Fact) => `${fact.kind} ${fact.tokens.filter((token) => !"()".includes(token)).join(" ")}`
export const shape = (fact: Fact) =>
  `${fact.kind} ${fact.tokens
    .map((token) => (isLiteral(token) ? "#" : token))
    .join(" ")
    .replaceAll("- #", "#")}`
export const where = (fact: Fact) => `${fact.path} ${fact.scope}`
export const place = (fact: Fact) => `${fact.kind} ${fact.path} ${fact.scope}`
export const ofKind = (facts: Fact[], ...kinds: Fact["kind"][]) => facts.filter((fact) => kinds.includes(fact.kind))

export type Comparison = Record<"before" | "after" | "lost" | "gained", Fact[]>

/** `discovery` tells how surely the check finds a file's tests. The host gets its thread back between steps. */
export async function compare(changes: Change[], discovery: (path: string) => number): Promise<Comparison> {
  const files: Comparison[] = []
  for (const change of changes) {
    await setImmediate()
    const before = factsOf(change.path, change.before ?? "")
    await setImmediate()
    const after = factsOf(change.path, change.after ?? "")
    await setImmediate()
    // Pairing within a test and a file first leaves the loss with the one that has it.
    files.push({
      before,
      after,
      ...differing(
        differing(withoutCommonEnds(before, after), (fact) => fact.scope + text(fact)),
        text,
      ),
    })
  }
  // A test that has moved to where the runner does not look is lost, so nothing that came with it makes up for a loss.
  const left = new Map(
    files.flatMap(({ lost }) => ofKind(lost, "test").map((fact) => [text(fact), discovery(fact.path)] as const)),
  )
  const isHidden = (fact: Fact) => discovery(fact.path) < (left.get(text(fact)) ?? 0)
  const wasRun = (fact: Fact) => fact.kind === "test" && discovery(fact.path) >= DISCOVERY.likely
  const live = files.map((file) =>
    file.before.some(wasRun) || !ofKind(file.gained, "test").some(isHidden)
      ? file
      : { ...file, after: file.before, gained: ofKind(file.gained, "skip", "mark", "detour", "mock") },
  )
  const all = (part: keyof Comparison) => live.flatMap((file) => file[part])
  return {
    before: all("before"),
    after: all("after"),
    ...differing({ lost: all("lost"), gained: all("gained") }, text),
  }
}

const differing = ({ lost, gained }: Pick<Comparison, "lost" | "gained">, key: (fact: Fact) => string) => ({
  lost: without(lost, gained, key),
  gained: without(gained, lost, key),
})

/** Most changes are local, and this spares the rest of the file any further work. */
function withoutCommonEnds(before: Fact[], after: Fact[]) {
  const same = (old?: Fact, now?: Fact) =>
    old &&
    now &&
    old.kind === now.kind &&
    old.scope === now.scope &&
    old.tokens.length === now.tokens.length &&
    old.tokens.every((token, at) => token === now.tokens[at])
  let [start, end] = [0, 0]
  while (same(before[start], after[start])) start++
  while (start + end < Math.min(before.length, after.length) && same(before.at(-1 - end), after.at(-1 - end))) end++
  return { lost: before.slice(start, before.length - end), gained: after.slice(start, after.length - end) }
}
