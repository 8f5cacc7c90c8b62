// Importing and starting the bundled entry against importing two of its libraries, each in a fresh process.
import { join } from "node:path"
import { DIST, probe, runToEnd } from "../fresh.ts"
import { type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"

export async function measure({ scratch }: Place) {
  const start = async (...args: string[]) =>
    Number((await runToEnd([process.execPath, probe("start-up.mjs"), ...args])).output)
  const [ours, baseline] = await medians({ rounds: 41 }, [() => start(join(DIST, "index.js"), scratch), start])
  const name = "Importing and starting the server entry"
  return [within(2, { name, unit: "ms", ours, baseline, against: "for importing valibot and jsonc-parser" })]
}
