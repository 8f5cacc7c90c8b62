// Permission rules, of which both hosts follow the last that matches.

interface Rule {
  action: string
  resource: string
  effect: string
}

/** `plan` may write its plans, which is no work on the project. */
const PLANS = /opencode[\\/]plans?[\\/]/

/** True if some file may be edited, be it only after asking. */
export function allowEdits(rules: Rule[]): boolean {
  const deciding = rules.findLast(
    ({ action, resource, effect }) =>
      matches(action, "edit") && (effect === "deny" ? matches(resource, "*") : !PLANS.test(resource)),
  )
  return deciding?.effect !== "deny"
}

/** The hosts' wildcards: `*` is any text, `?` is one character, and a final ` *` may also match nothing. */
export function matches(wildcard: string, text: string): boolean {
  const source = wildcard
    .replace(/[.+^${}()|[\]\\]/g, "\\$&")
    .replaceAll("*", ".*")
    .replaceAll("?", ".")
    .replace(/ \.\*$/, "( .*)?")
  return new RegExp(`^${source}$`, "s").test(text)
}
