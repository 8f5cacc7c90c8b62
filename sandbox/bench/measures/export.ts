// The peak memory of `companion export` on a large store against a small one, under Node.
import { companion, runToEnd } from "../fresh.ts"
import { type Place, within } from "../line.ts"
import { storeOf } from "../stores.ts"

export async function measure(place: Place) {
  const baseline = await peakOfExport(100_000, place)
  const ours = await peakOfExport(1_000_000, place)
  const name = "Peak memory of `export` at 1,000,000 rows"
  return [within(1.5, { name, unit: "MB", ours, baseline, against: "at 100,000" })]
}

async function peakOfExport(rows: number, place: Place) {
  const { output, peakMb } = await runToEnd(companion("export", "--db", await storeOf(rows, place)), countLines)
  // One line for each row, and two for the brackets.
  if (Number(output) !== rows + 2) throw new Error(`The export of ${rows} rows has ${output} lines`)
  return peakMb
}

async function countLines(stream: ReadableStream<Uint8Array>) {
  let lines = 0
  for await (const chunk of stream) for (const byte of chunk) if (byte === 0x0a) lines++
  return String(lines)
}
