// Inputs that a model wrote and labelled without sight of the rule that judges them.
// A held-out set gives the figures in the docs, so no rule may be fitted to it.
import { readFileSync } from "node:fs"
import { join } from "node:path"

export const readLabelled = (folder: string, name: string, set: "fitted" | "held-out") =>
  readFileSync(join(folder, "fixtures", `${name}-${set}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))

/** `missed` are those that the rule should catch and does not, and `caught` those that it should leave alone. */
export const mistakes = (inputs, should, does) => ({
  missed: inputs.filter((input) => should(input) && !does(input)),
  caught: inputs.filter((input) => !should(input) && does(input)),
})

export const counts = ({ missed, caught }) => ({ missed: missed.length, caught: caught.length })
