// src/support/pieces.ts
var ENDS_SENTENCE = /[.!?:。！？]$|```$/;
var OPENS_SENTENCE = /^[\p{Lu}\p{Lo}*`-]/u;
function joinPieces(pieces) {
  return pieces.map((piece, index) => opensParagraph(pieces[index - 1], piece) ? `

${piece}` : piece).join("");
}
function opensParagraph(before, piece) {
  if (!before || before.endsWith(`
`))
    return false;
  return /^#{1,6} /.test(piece) || ENDS_SENTENCE.test(before.slice(-3)) && OPENS_SENTENCE.test(piece);
}

export { joinPieces };
