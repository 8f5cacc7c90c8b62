// Tells a model that writes from one that streams the same short string without end.

/** So much must repeat, which no ruler or row of a table does. */
const BLOCK_CHARS = 1024
const LONGEST_UNIT = 256

/** Returns a function to call with each piece of a stream. It says whether that piece is anything new. */
export function watchRepetition(): (piece: string) => boolean {
  let block = ""
  let isRepeating = false
  return (piece) => {
    if (isRepeating && block.includes(piece.slice(-LONGEST_UNIT))) return false
    block = isRepeating ? piece : block + piece
    isRepeating = false
    // One search for each block, and not for each piece.
    if (block.length >= BLOCK_CHARS) {
      // A text repeats if its end is also found nearer to its start.
      isRepeating = block.indexOf(block.slice(LONGEST_UNIT)) < LONGEST_UNIT
      block = isRepeating ? block.slice(-BLOCK_CHARS) : ""
    }
    return piece !== ""
  }
}
