// The scenarios that CI runs on the older hosts, by title. Its name keeps this file out of a plain `bun test`.
import { loadChosenScenarios } from "./scenario.ts"

const SHORT_SET = {
  installing: ["all three features work after a git install", "all three features work after a tarball install"],
  sessions: [
    "a turn's events come in order, with titles, prompts and progress",
    "a session is stopped, and resumed with its own agent and model",
    "after a kill, a turn that was cut is told from one that had ended",
    "a question is deferred and a permission refused, at any depth",
  ],
  questions: [
    "the question tool gains stakes and nothing else, and they decide",
    "an unmarked question is sent back, and answered once it is marked",
  ],
  subagents: [
    "the finalizer has no tools, uses its own model, and leaves the child as it was",
    "a failure stays an error, with its cause, the partial work and the id",
    "a background failure keeps its partial work",
  ],
  calls: [
    "every kind of call exports exactly one right row, and projects do not mix",
    "a provider's error counts against the model, and a search that finds nothing does not",
  ],
  model: [
    "all four kinds of enrichment appear, and the prompt cache holds",
    "a reset asks first, and an agent that may do nothing is not offered it",
  ],
  oneOff: ["a second opinion goes to another provider only when the user names it"],
  tui: ["a TUI with another home attaches mid-countdown and holds it"],
  // Each of these has a branch that only an older host takes.
  differences: [
    "a result is judged by what the child did",
    "half a report outlasts a dropped stream on every provider",
    "a session is resumed after an outage, as its own agent and model",
    "a root's end is held, and a resume or a person's message goes on from it",
    "a goal goes on after a resume, unless the user stopped it",
  ],
}

await loadChosenScenarios(["scenarios", "slow-scenarios"], Object.values(SHORT_SET).flat())
