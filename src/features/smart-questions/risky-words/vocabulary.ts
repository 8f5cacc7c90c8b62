// The words of one language that the word checks know.

/**
 * Each field lists phrases, separated by commas or line breaks. In a phrase:
 *
 *   a|b     either word
 *   delet*  any word that starts with "delet"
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
  /**
   * Words that are ignored when checking whether a label only repeats the question's verb, such as "it" in "Drop it".
   */
  fillers?: string
  /** Words that negate the phrase after them. In the wide check, up to two other words may come in between. */
  negationsBefore: string
  /** Words that negate the phrase directly before them. */
  negationsAfter?: string
  /** A negation does not apply past one of these words. */
  conjunctions?: string

  /** The narrow check: phrases that hardly ever occur in a routine choice. */
  unmistakable: string

  /** The wide check: counts anywhere in the question or the pick. */
  anywhere: string
  /** The wide check: counts in the pick's label and description, and in a question that the pick agrees to. */
  inPick: string
  /**
   * The wide check: words too common to look for in descriptions. Counts in the pick's label,
   * and in a question that the pick agrees to.
   */
  inLabel: string
  /**
   * The wide check: phrases that ask for something only the user knows. Counts in the question, whatever the pick is.
   */
  asksUser: string
  /** Everyday uses of the wide check's words. The check ignores these. */
  harmless?: string
}
