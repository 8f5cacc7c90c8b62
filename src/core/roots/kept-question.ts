// A question as a root's record keeps it: while it is open, and from its deferral until a person settles it.
import * as v from "valibot"
import { askedIn, type Subquestion } from "../../port/questions.ts"
import { sha256 } from "../../support/builtins.ts"
import { redact } from "../../support/redact.ts"
import { shorten } from "../../support/text.ts"

const MAX_TEXT_CHARS = 10_000

const KeptSubquestion = v.object({
  header: v.string(),
  text: v.string(),
  options: v.array(v.object({ label: v.string(), description: v.string() })),
  multiple: v.boolean(),
  /** These two find it again in the host's transcript, and tell when it is asked again. */
  digest: v.string(),
  length: v.number(),
  /** Saving has hidden or cut some of its words. */
  isAltered: v.optional(v.literal(true)),
})

/** How the user was called about it. */
const Called = v.object({
  isDue: v.optional(v.literal(true)),
  /** Set once ntfy has the message. Empty if that is about other things too, and so cannot be withdrawn for this one. */
  messageId: v.optional(v.string()),
  /** What the values of its buttons are made from. Empty once they have been switched off. */
  secret: v.optional(v.string()),
})

const ids = { id: v.string(), sessionId: v.string() }

export const KeptQuestion = v.union([
  v.object({ ...ids, at: v.number(), subquestions: v.array(KeptSubquestion), called: Called }),
  // As version 1 of the record has it.
  v.pipe(
    v.object({ ...ids, header: v.string(), question: v.string() }),
    v.transform(({ header, question: text, ...question }) => ({
      ...question,
      at: 0,
      subquestions: [keep({ header, text, options: [], multiple: false })],
      called: v.parse(Called, {}),
    })),
  ),
])

export type KeptQuestion = v.InferOutput<typeof KeptQuestion>
export type KeptSubquestion = v.InferOutput<typeof KeptSubquestion>

/** Only case, spacing and a closing mark may differ. "Go ahead?" under two headers is two questions. */
export function digestOf({ header, text, options }: Pick<Subquestion, "header" | "text" | "options">): string {
  const texts = [header, text, ...options.flatMap(({ label, description }) => [label, description])]
  const folded = texts.map((each) =>
    each
      .toLowerCase()
      .replace(/\s+/g, " ")
      .trim()
      .replace(/[.?!？。]$/, ""),
  )
  return sha256(JSON.stringify(folded), "base64url").slice(0, 16)
}

function keep({ header, text, options, multiple }: Subquestion): KeptSubquestion {
  return { header, text, options, multiple, digest: digestOf({ header, text, options }), length: text.length }
}

export const keepQuestion = (id: string, sessionId: string, subquestions: Subquestion[]): KeptQuestion => ({
  id,
  sessionId,
  at: Date.now(),
  subquestions: subquestions.map(keep),
  called: {},
})

export const savedText = (text: string, context: string | undefined, savesText: boolean) =>
  savesText ? shorten(redact(text, context), MAX_TEXT_CHARS) : ""

export function toSaved(subquestion: KeptSubquestion, savesText: boolean): KeptSubquestion {
  let { isAltered } = subquestion
  function saved(text: string, context?: string): string {
    const result = savedText(text, context, savesText)
    if (result !== text) isAltered = true
    return result
  }
  const asked = askedIn(subquestion)
  return {
    ...subquestion,
    header: saved(subquestion.header),
    text: saved(subquestion.text, subquestion.header),
    options: subquestion.options.map(({ label, description }) => ({
      label: saved(label, asked),
      description: saved(description, `${label}\n${asked}`),
    })),
    isAltered,
  }
}
