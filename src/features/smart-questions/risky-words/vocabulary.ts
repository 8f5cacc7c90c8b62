// The words of one language that the word checks know.

/**
 * Each field lists phrases, parted by commas or line breaks. In a phrase:
 *
 *   a|b     either word
 *   delet*  any word that begins so
 *   …       up to 30 characters of the same clause
 *   ^  $    the start and the end of a clause
 *
 * Chinese, Japanese and Korean words also match inside longer ones. Every language applies to every question, since
 * models mix them, so a phrase must not be an everyday word in another language.
 */
export interface Vocabulary {
  /** A label that opens with one of these agrees to what the question proposes. */
  yes: string
  /** A label that opens with one of these turns it down. */
  no: string
  /** They add nothing to a verb that a label repeats from the question, as in "Drop it". */
  fillers?: string
  /** They cancel the phrase just after them. In the wide check, two words may stand between. */
  negationsBefore: string
  /** They cancel the phrase just before them. */
  negationsAfter?: string
  /** They end the reach of a negation. */
  conjunctions?: string

  /** The narrow check: phrases that hardly ever occur in a routine choice. */
  unmistakable: string

  /** The wide check: counts anywhere in the question or the pick. */
  anywhere: string
  /** The wide check: counts in the pick's label and description, and in a question that the pick agrees to. */
  inPick: string
  /** The wide check: words too common for descriptions. Counts in the label, and in a question that it agrees to. */
  inLabel: string
  /** The wide check: asks what only the user knows, so it counts in the question whatever the pick is. */
  asksUser: string
  /** Everyday uses of the wide check's words, which it passes over. */
  harmless?: string
}
