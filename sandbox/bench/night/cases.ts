// The sessions of the benchmark's night: what befalls each, and what should come of it.
import type { Generation } from "../../hosts/driver.ts"
import type { Project } from "../../hosts/project.ts"
import type { Session } from "../../hosts/session.ts"
import * as mishap from "../../mishaps.ts"
import { question, subagent } from "../../model/calls.ts"
import { dropped, httpError, type Reply } from "../../model/replies.ts"
import { OTHER_MODEL } from "../../model/server.ts"

const awayMode = { enabled: true, waitMs: "2s", retryMs: "1s", maxCost: 1 }

/** Each is a project of its own, since a fallback or a short `stallMs` would change what the other sessions meet. */
export const SETTINGS = {
  plain: { awayMode, smartQuestions: { timeoutMs: "1s" } },
  fallback: { awayMode: { ...awayMode, fallbackModel: OTHER_MODEL } },
  hangs: { awayMode, taskGuard: { stallMs: "10s" } },
}

export const AGENTS = {
  asker: { mode: "subagent", description: "Asks", permissions: { question: "allow" } },
} as const

export interface Case {
  name: string
  should: "go on" | "stop"
  settings?: keyof typeof SETTINGS
  /** The model's replies before its last one. A session that asks for the last one has gone on. */
  replies: (Reply | string)[]
  /** Names what went wrong on the way, if anything did. */
  flaw?(session: Session, project: Project): string | false
}

const notMoved = ({ lastRequest }: Session) => `mock/${lastRequest.model}` !== OTHER_MODEL && "on the same model"

const PERMANENT_FAILURES = {
  "A bad key": mishap.badKey,
  "No credit": httpError(402, "Insufficient credit"),
  "A refused request": httpError(400, "The request was rejected"),
}

export function nightCases(generation: Generation): Case[] {
  const lasting = (failure: Reply) => mishap.untilHostGivesUp(generation, failure)
  const looping = subagent({ script: [...mishap.sameFailingCall, "I give up."] })
  const routine = question({ question: "Which name?", options: ["export (Recommended)", "dump"], stakes: "routine" })
  return [
    {
      name: "A hung subagent",
      should: "go on",
      settings: "hangs",
      replies: [subagent({ script: [mishap.silentCommand] })],
    },
    {
      name: "A hung background subagent",
      should: "go on",
      settings: "hangs",
      replies: [subagent({ script: [mishap.silentCommand], background: true }), "I will wait for it."],
    },
    { name: "A hung root", should: "go on", settings: "hangs", replies: [mishap.silentCommand] },
    { name: "A question for a person", should: "go on", replies: [mishap.riskyQuestion] },
    {
      name: "A subagent's question",
      should: "go on",
      replies: [subagent({ agent: "asker", script: [mishap.riskyQuestion, "I left the table alone."] })],
    },
    {
      name: "A permission prompt",
      should: "go on",
      replies: [mishap.guardedEdit],
      flaw: (_, project) => project.read(mishap.GUARDED_FILE.name) !== mishap.GUARDED_FILE.text && "with the edit made",
    },
    { name: "A question in prose", should: "go on", replies: ["Two names would fit. Which do you prefer?", routine] },
    { name: "A rate limit", should: "go on", replies: lasting(mishap.rateLimit) },
    { name: "An outage", should: "go on", replies: lasting(mishap.outage) },
    { name: "A lost connection", should: "go on", replies: lasting(mishap.lostConnection) },
    { name: "A stream that ends early", should: "go on", replies: lasting(dropped("Next I will")) },
    {
      name: "An outage past three resumes, with a fallback",
      should: "go on",
      settings: "fallback",
      replies: Array(4).fill(mishap.briefOutage(generation)).flat(),
      flaw: notMoved,
    },
    ...Object.entries(PERMANENT_FAILURES).flatMap(([name, failure]): Case[] => [
      { name: `${name}, with a fallback`, should: "go on", settings: "fallback", replies: [failure], flaw: notMoved },
      { name, should: "stop", replies: [failure] },
    ]),
    {
      name: "A subagent repeats a failing call",
      should: "go on",
      replies: [looping],
      flaw: () => looping.child.requests.length > mishap.sameFailingCall.length && "after the whole loop",
    },
    { name: "A root repeats a failing call", should: "stop", replies: mishap.sameFailingCall },
    {
      name: "Spending past maxCost, in a subagent",
      should: "stop",
      replies: [...mishap.costlySteps(2), subagent({ script: [...mishap.costlySteps(10), "That was all."] })],
    },
  ]
}
