// Importing and starting the bundled entry against importing two of its libraries, each in a fresh process.
import { join } from "node:path"
import { writeFiles } from "../../support/files.ts"
import { DIST, probe, runToEnd } from "../fresh.ts"
import { forContext, type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"

/** A shorter countdown would be a loosening, and the start would include its warning. */
const CONFIG = { smartQuestions: { timeoutMs: 300_000 }, taskGuard: true, adaptiveTelemetry: true }
const LIBRARIES = "valibot,jsonc-parser"
const BUILT_IN = "node:buffer,node:events,node:fs,node:module,node:path"

export async function measure({ scratch }: Place) {
  writeFiles(scratch, { ".opencode/companion.json": CONFIG })
  const [entry, floor, baseline] = await medians({ rounds: 41 }, [
    () => start("entry", join(DIST, "index.js"), scratch),
    () => start(BUILT_IN),
    () => start(LIBRARIES),
  ])
  const shared = { unit: "ms", baseline, against: "for importing valibot and jsonc-parser" } as const
  return [
    within(2.5, { name: "Importing and starting the server entry", ours: entry, ...shared }),
    forContext({
      name: "The Node modules that the entry imports, with none of its code",
      ours: floor,
      ...shared,
    }),
  ]
}

async function start(...args: string[]) {
  return Number((await runToEnd([process.execPath, probe("start-up.mjs"), ...args])).output)
}
