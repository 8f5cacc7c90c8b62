// Puts text together that arrived in pieces, which may break between paragraphs or in the middle of a word.

const ENDS_SENTENCE = /[.!?:。！？]$|```$/
const OPENS_SENTENCE = /^[\p{Lu}\p{Lo}*`-]/u

export function joinPieces(pieces: string[]): string {
  return pieces.map((piece, index) => (opensParagraph(pieces[index - 1], piece) ? `\n\n${piece}` : piece)).join("")
}

function opensParagraph(before: string | undefined, piece: string): boolean {
  if (!before || before.endsWith("\n")) return false
  return /^#{1,6} /.test(piece) || (ENDS_SENTENCE.test(before.slice(-3)) && OPENS_SENTENCE.test(piece))
}
