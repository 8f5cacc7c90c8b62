// What the user is shown before leaving.
import * as v from "valibot"

export const AwaySummary = v.object({
  /** A gap is something that the night will lack. */
  facts: v.array(v.object({ text: v.string(), isGap: v.boolean() })),
  /** The checks that the user may choose, each with the file that it was found in. */
  offers: v.array(v.object({ command: v.string(), source: v.string() })),
  /** Whether there is a remembered check to forget. */
  isRemembered: v.boolean(),
})

export type AwaySummary = v.InferOutput<typeof AwaySummary>
