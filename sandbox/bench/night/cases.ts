// The sessions of the benchmark's night: what befalls each, and what should come of it.
import type { Generation } from "../../hosts/driver.ts"
import type { Project } from "../../hosts/project.ts"
import type { Session } from "../../hosts/session.ts"
import * as mishap from "../../mishaps.ts"
import { call, question, shell, subagent } from "../../model/calls.ts"
import { dropped, finish, httpError, reasoning, type Reply, streamError, together, usage } from "../../model/replies.ts"
import type { ModelRequest } from "../../model/request.ts"
import { OTHER_MODEL } from "../../model/server.ts"
import { chatGptLimit } from "../../provider-failures.ts"

const awayMode = { enabled: true, waitMs: "2s", retryMs: "1s", maxCost: 1 }

/** Each is a project of its own, since a fallback or a short `stallMs` would change what the other sessions meet. */
export const SETTINGS = {
  plain: { awayMode, smartQuestions: { timeoutMs: "1s" } },
  unlimited: { awayMode: { ...awayMode, maxCost: 1000 } },
  fallback: { awayMode: { ...awayMode, fallbackModel: OTHER_MODEL } },
  hangs: { awayMode: { ...awayMode, fallbackModel: OTHER_MODEL }, taskGuard: { stallMs: "10s" } },
}

export const AGENTS = {
  asker: { mode: "subagent", description: "Asks", permissions: { question: "allow" } },
} as const

export interface Case {
  name: string
  should: "go on" | "stop"
  settings?: keyof typeof SETTINGS
  /** The model's replies before its last one, which a function gives with false. A session that asks for the last one has gone on. */
  replies: (Reply | string)[] | ((request: ModelRequest, turn: number) => Reply | string | false)
  /** Names what went wrong on the way, if anything did. */
  flaw?(session: Session, project: Project): string | false
}

const isOnFallback = ({ model }: ModelRequest) => `mock/${model}` === OTHER_MODEL
const notMoved = ({ lastRequest }: Session) => !isOnFallback(lastRequest) && "on the same model"

const untilMoved = (failure: Reply) => (request: ModelRequest) => !isOnFallback(request) && failure
const times = (count: number, replyAt: (turn: number) => Reply | string) =>
  Array.from({ length: count }, (_, turn) => replyAt(turn))
const isCompaction = ({ userTexts }: ModelRequest) =>
  /summar(y|i[sz]e)/i.test(userTexts.at(-1) ?? "") && !/Continue if/.test(userTexts.at(-1) ?? "")
const SUMMARY = "## Objective\nFinish the work."

/** Later than the hosts' own retries last. */
const RESET_AFTER_MS = 100_000

/** A subscription's limit, which notes how long after its reset the next request came. */
export function resettingLimit(): Case & { lateMs?: number } {
  let resetAt: number | undefined
  const limit = {
    name: "A subscription's limit that resets",
    should: "go on" as const,
    lateMs: undefined,
    replies() {
      const leftMs = (resetAt ??= Date.now() + RESET_AFTER_MS) - Date.now()
      if (leftMs > 0) return chatGptLimit(Math.ceil(leftMs / 1000))
      limit.lateMs ??= -leftMs
      return false
    },
  }
  return limit
}

function providerCases(generation: Generation): Case[] {
  let wasCompacted = false
  let hasMoved = false
  return [
    {
      name: "A limit of six days, with a fallback",
      should: "go on",
      settings: "fallback",
      replies: untilMoved(chatGptLimit(518_400)),
    },
    {
      name: "An error inside the stream",
      should: "go on",
      replies: mishap.untilHostGivesUp(generation, streamError({ error: { type: "server_error", message: "Oops" } })),
    },
    {
      name: "Reasoning up to the token limit",
      should: "go on",
      replies: times(3, () => together(reasoning("Hm."), finish("length"))),
    },
    { name: "Empty replies", should: "go on", replies: mishap.untilHostGivesUp(generation, finish("none")) },
    {
      name: "A history that is refused",
      should: "go on",
      replies(request) {
        wasCompacted ||= isCompaction(request)
        if (isCompaction(request)) return SUMMARY
        return !wasCompacted && httpError(400, "60 images, at most 50")
      },
    },
    {
      name: "Only keep-alives, with a fallback",
      should: "go on",
      settings: "hangs",
      replies: untilMoved({ keepsAlive: true }),
    },
    {
      name: "An outage, and a fallback with no credit",
      should: "go on",
      settings: "fallback",
      replies(request) {
        hasMoved ||= isOnFallback(request)
        if (isOnFallback(request)) return httpError(402, "Insufficient credit")
        return !hasMoved && mishap.briefOutage(generation)[0]
      },
    },
  ]
}

const loopCases = (): Case[] => [
  {
    name: "Polling that moves",
    should: "go on",
    replies: times(14, () => shell('echo >> polls; echo "$(wc -l < polls) of 14"; exit 8')),
  },
  {
    name: "Migrations between failing checks",
    should: "go on",
    replies: times(24, (turn) => shell(turn % 2 ? "echo >> applied; wc -l applied" : "exit 1")),
  },
  {
    name: "The same call succeeds again and again",
    should: "stop",
    replies: times(66, () => shell("git log --oneline")),
  },
  { name: "A cycle of three calls", should: "stop", replies: times(180, (turn) => shell(`echo ${turn % 3}`)) },
  {
    name: "A write that is always cut off",
    should: "stop",
    replies: times(30, (turn) =>
      together(call("write", { filePath: "a", content: "x".repeat(turn) }), finish("length")),
    ),
  },
  {
    name: "A compaction after every step",
    should: "stop",
    settings: "unlimited",
    replies: times(70, (turn) =>
      turn % 2 ? SUMMARY : together(shell(`echo ${turn}`), usage({ input: 199_000, output: 10 })),
    ),
  },
]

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
      { name: `${name}, with a fallback`, should: "go on", settings: "fallback", replies: untilMoved(failure) },
      { name, should: "stop", replies: (_, turn) => turn < 20 && failure },
    ]),
    ...providerCases(generation),
    ...loopCases(),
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
