// `npm run bench [measure...]`: prints each figure beside its baseline, and whether it meets its target.
import { availableParallelism, cpus } from "node:os"
import { join } from "node:path"
import { cleanUp, scratchFolder } from "../support/scratch.ts"
import { inFreshProcess } from "./fresh.ts"
import { describe, type Line } from "./line.ts"
import { describeVerdict, type Verdict } from "./verdict.ts"

const MEASURES =
  "commands diff overview report all storing call trends fold pause writes memory run export launch heap scaling request step stream history snapshot queue night".split(
    " ",
  )

const chosen = process.argv.length > 2 ? process.argv.slice(2) : MEASURES
const unknown = chosen.find((name) => !MEASURES.includes(name))
if (unknown) {
  console.error(`Unknown measure "${unknown}". Known: ${MEASURES.join(", ")}.`)
  process.exit(1)
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}, Bun ${Bun.version}\n`)
try {
  const stores = process.env.COMPANION_BENCH_STORES || scratchFolder("stores")
  const lines: (Line | Verdict)[] = []
  for (const name of chosen) {
    const place = { stores, scratch: scratchFolder(name) }
    const measured = await inFreshProcess<typeof lines>(
      join(import.meta.dir, "measures", `${name}.ts`),
      "measure",
      place,
    )
    for (const line of measured) console.log("outcomes" in line ? describeVerdict(line) : describe(line))
    lines.push(...measured)
  }
  const targets = lines.flatMap(({ target }) => target ?? [])
  console.log(`\n${targets.filter(({ met }) => met).length} of ${targets.length} targets met.`)
} finally {
  await cleanUp()
}
