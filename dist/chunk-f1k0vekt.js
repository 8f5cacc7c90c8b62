// src/support/pieces.ts
var ENDS_SENTENCE = /[.!?:。！？]$|```$/;
var OPENS_SENTENCE = /^[\p{Lu}\p{Lo}*`-]/u;
function joinPieces(pieces) {
  const isData = /^\s*[{[]/.test(pieces[0] ?? "");
  let inCode = false;
  return pieces.map((piece, index) => {
    const gap = !isData && !inCode && opensParagraph(pieces[index - 1], piece) ? `

` : "";
    if (piece.split("`").length % 2 === 0)
      inCode = !inCode;
    return gap + piece;
  }).join("");
}
function opensParagraph(before, piece) {
  if (!before || before.endsWith(`
`))
    return false;
  return /^#{1,6} /.test(piece) || ENDS_SENTENCE.test(before.slice(-3)) && OPENS_SENTENCE.test(piece);
}

export { joinPieces };
