// Takes secrets out of a text, and errs toward hiding. The rules look only a bounded way ahead and behind, so the
// time is linear in the text's length.
import { hideInProse } from "./secrets/prose.ts"
import { hideRandomRuns } from "./secrets/random.ts"
import { hideByShape } from "./secrets/shapes.ts"
import { withoutEscapes } from "./text.ts"

const MAX_CONTEXT_CHARS = 2000

/** `context` is a text that gives this one its meaning, as a question does for its options. */
export function redact(text: string, context = ""): string {
  // Escapes go first: one inside a name or a value would hide it from the rules, and not from a reader.
  return hideInProse(
    hideRandomRuns(hideByShape(withoutEscapes(text))),
    withoutEscapes(context.slice(0, MAX_CONTEXT_CHARS)),
  )
}
