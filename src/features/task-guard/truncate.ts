// Fits a text into a size by leaving out its middle: reports put their subject first and their verdict last.

export interface Limits {
  bytes: number
  lines: number
}

/** Room for the notice of what was left out, however large the numbers. */
const NOTICE_BYTES = 64
/** Enough text after a cut to tell whether it falls inside a character made of several code points. */
const CONTEXT = 128

export const lineCount = (text: string) => text.split("\n").length

/** Needs room for the notice: at least 64 bytes and 3 lines. */
export function truncateMiddle(text: string, { bytes, lines }: Limits): string {
  const whole = text.toWellFormed()
  if (Buffer.byteLength(whole) <= bytes && lineCount(whole) <= lines) return whole
  const half = { bytes: Math.max(0, Math.floor((bytes - NOTICE_BYTES) / 2)), lines: Math.floor((lines - 1) / 2) }
  const first = head(whole, half)
  const last = tail(whole.slice(first.length), half)
  const omitted = Buffer.byteLength(whole) - Buffer.byteLength(first) - Buffer.byteLength(last)
  return `${first}\n[... ${omitted} bytes left out ...]\n${last}`
}

export function head(text: string, { bytes, lines }: Limits): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes))
  const end = text.slice(0, read).split("\n", lines).join("\n").length
  return text.slice(0, new Intl.Segmenter().segment(text.slice(0, end + CONTEXT)).containing(end)?.index ?? end)
}

function tail(text: string, { bytes, lines }: Limits): string {
  const encoded = Buffer.from(text.slice(Math.max(0, text.length - bytes - 1)))
  // Decoding from inside a code point yields replacement characters, which are wider than the bytes they stand for.
  let from = Math.max(0, encoded.length - bytes)
  while (((encoded[from] ?? 0) & 0xc0) === 0x80) from++
  const start = text.length - encoded.toString("utf8", from).split("\n").slice(-lines).join("\n").length
  // Segment from the start of the line: where a flag emoji begins depends on how many flag characters precede it.
  const line = text.slice(0, start).lastIndexOf("\n") + 1
  const split = new Intl.Segmenter().segment(text.slice(line)).containing(start - line)
  return text.slice(split && line + split.index < start ? line + split.index + split.segment.length : start)
}
