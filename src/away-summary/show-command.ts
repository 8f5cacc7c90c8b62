// Shows a shell command so that what is read is what would run.
import { spellOut } from "../support/text.ts"

/** U+2800 is a blank that Unicode counts as a symbol. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu

/** Nothing is dropped: a line break would start a second command, and a long gap could push one out of sight. */
export const showCommand = (command: string) =>
  command.replace(UNSEEN, spellOut).replace(/ {4,}/g, (gap) => `<${gap.length} spaces>`)
