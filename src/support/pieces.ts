// Puts text together that arrived in pieces, which may break between paragraphs or in the middle of a word.

const ENDS_SENTENCE = /[.!?:。！？]$|```$/
const OPENS_SENTENCE = /^[\p{Lu}\p{Lo}*`-]/u

export function joinPieces(pieces: string[]): string {
  const isData = /^\s*[{[]/.test(pieces[0] ?? "")
  let inCode = false
  return pieces
    .map((piece, index) => {
      const gap = !isData && !inCode && opensParagraph(pieces[index - 1], piece) ? "\n\n" : ""
      // Both inline code and a fence open and close with an odd number of backticks.
      if (piece.split("`").length % 2 === 0) inCode = !inCode
      return gap + piece
    })
    .join("")
}

function opensParagraph(before: string | undefined, piece: string): boolean {
  if (!before || before.endsWith("\n")) return false
  return /^#{1,6} /.test(piece) || (ENDS_SENTENCE.test(before.slice(-3)) && OPENS_SENTENCE.test(piece))
}
