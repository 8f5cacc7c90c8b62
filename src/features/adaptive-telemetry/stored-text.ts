// Every title and every text of a question passes through here on its way to the journal.
import { redact } from "../../support/redact.ts"
import { shorten } from "../../support/text.ts"

const MAX_CHARS = 10_000

/** `context` is the question, for a text that is part of one. */
export type StoredText = (text: string, context?: string) => string

/** Cut only after redacting, since half of a secret would no longer be recognised. */
export const storedText = (storeText: boolean): StoredText =>
  storeText ? (text, context) => shorten(redact(text, context), MAX_CHARS) : () => ""
