// Every title and every text of a question passes through here on its way to the journal.
import { redact } from "../../support/redact.ts"
import { shorten } from "../../support/text.ts"

const MAX_CHARS = 10_000

export type StoredText = (text: string) => string

/** Cut only after redacting, since half of a secret would no longer be recognised. */
export const storedText = (storeText: boolean): StoredText =>
  storeText ? (text) => shorten(redact(text), MAX_CHARS) : () => ""
