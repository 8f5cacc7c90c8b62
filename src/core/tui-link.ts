// The server's side of the conversation with TUIs: it publishes the attention list, and passes their requests on.
import * as v from "valibot"
import type { Channel } from "../port/channel.ts"
import type { Companion } from "../port/plugin.ts"
import type { AwaySummary } from "../protocol/away-summary.ts"
import type { OverviewMessage, ServerMessage, ServerState } from "../protocol/messages.ts"
import { FromThisBuild, type InboxRequest, TuiRequest } from "../protocol/requests.ts"
import type { UiText } from "../protocol/ui-text.ts"
import type { History } from "../report/index.ts"
import { createFeed } from "../support/boundary.ts"
import { BUILD } from "../support/build.ts"
import { expiringMap } from "../support/expiring.ts"
import { describeError } from "../support/text.ts"
import { HOUR_MS } from "../support/time.ts"
import { after, type Cancel } from "../support/timers.ts"
import { VERSION } from "../support/version.ts"
import type { Answering } from "./answering.ts"
import { type Attention, handlingOf } from "./attention.ts"
import type { CheckChoice } from "./check/file.ts"
import type { Check } from "./check/index.ts"
import type { Inbox } from "./inbox/index.ts"
import { toPanels, toSubagentPrompts } from "./panels.ts"
import type { SessionStates } from "./sessions/index.ts"
import type { Switches } from "./switches/index.ts"
import type { Switch } from "./switches/rules.ts"
import { createPresence } from "./tui-presence.ts"

const RESEND_MS = 200
const LONGEST_RESEND_MS = 2000
const SOON_MS = 5000
const NOT_OFFERED = "That check is no longer on offer. Run /companion-away again."

type ReadHistory = (isOfAllProjects: boolean) => Promise<History>

/** What a feature may know and ask of the project's TUIs. */
export interface TuiLink {
  /** Whether any TUI of this build is there. It may take seconds to find out that none is. */
  attached(): Promise<boolean>
  /** While this is true, a TUI may not know of a countdown, and its user then cannot stop it. */
  lastPublishFailed(): boolean
  /** Fired when publishing works again. */
  onRecovered(listener: () => void): void
  /** Fired when a person touches the TUI while this question is on its screen. */
  onHold(listener: (questionId: string) => void): void
  /** Fired, while away mode is on, when a person touches a TUI that shows this session. */
  onInput(listener: (sessionId: string) => void): void
  /** Has `onInput` fire while away mode is off too. */
  reportInputAlways(): void
  /** Says where `/companion` gets its history from. */
  provideHistory(read: ReadHistory): void
}

export interface TuiSettings {
  text: UiText
  /** Each feature's switch. */
  features: Record<string, boolean>
}

interface Sources extends Pick<Companion, "log" | "boundary" | "shutdown"> {
  sessions: SessionStates
  attention: Attention
  answering: Answering
  switches: Switches
  check: Check
  summariseAway(isAway: boolean): Promise<AwaySummary>
  inbox(): Promise<Inbox>
  needs(): OverviewMessage["needs"]
}

export function createTuiLink(channel: Channel<ServerMessage>, { text, features }: TuiSettings, sources: Sources) {
  const { sessions, attention, answering, switches, log, boundary, shutdown } = sources
  const presence = createPresence(
    () => void boundary("looking for a TUI", () => channel.send({ type: "ping" })),
    shutdown,
  )
  const holds = createFeed<string>(boundary, "holding a question")
  const inputs = createFeed<string>(boundary, "input in the TUI")
  const recoveries = createFeed<void>(boundary, "reaching the TUI again")
  /** By root: when it will be resumed. */
  const resumes = new Map<string, number>()
  let readHistory: ReadHistory | undefined
  /** By request, since a TUI repeats one until it has its reply. */
  const replies = expiringMap<Promise<ServerMessage>>({ max: 100, ttlMs: HOUR_MS })
  let sending: Promise<unknown> = Promise.resolve()
  let offers: AwaySummary["offers"] = []
  let wantsInput = false
  let heardOtherBuild = false
  let queued = false
  let failuresInRow = 0
  let cancelResend: Cancel | undefined

  function state(): ServerState {
    const items = attention.items()
    const problems = items.flatMap(({ kind, id }) => (kind === "problem" ? [id] : []))
    const { paused, away, awayUntil } = switches.state()
    return {
      type: "state",
      build: BUILD,
      answering: answering.get(),
      switches: { paused, away, ...(awayUntil !== undefined && { awayForMs: awayUntil - Date.now() }) },
      panels: toPanels(items),
      subagentPrompts: toSubagentPrompts(items, sessions),
      resumes: Array.from(resumes, ([sessionId, at]) => ({ sessionId, inMs: at - Date.now() })),
      problems,
      wantsInput,
      text,
    }
  }

  /** Sends one message at a time, and reads the state just before sending, so that the last one is current. */
  function publish(): void {
    if (!(presence.everConnected() || heardOtherBuild) || queued) return
    queued = true
    sending = sending.then(async () => {
      queued = false
      cancelResend?.()
      try {
        await channel.send(state())
      } catch (error) {
        return publishFailed(error)
      }
      const hadFailed = failuresInRow > 0
      failuresInRow = 0
      if (hadFailed) recoveries.emit()
    })
  }

  /** It never gives up, because timers answer nothing until the state has got through. */
  function publishFailed(error: unknown): void {
    if (++failuresInRow === 1) log.warn("updating the TUI failed", error)
    cancelResend = after(shutdown, Math.min(RESEND_MS * failuresInRow, LONGEST_RESEND_MS), publish)
  }

  async function sendOverview(isOfAllProjects: boolean): Promise<void> {
    const at = Date.now()
    const history = await readHistory?.(isOfAllProjects).catch((error: unknown) => ({ warning: describeError(error) }))
    const now = { ...features, awayMode: switches.state().away }
    await channel.send({
      type: "overview",
      ...history,
      isOfAllProjects,
      at,
      queues:
        (await boundary("reading the queue", async () => (await sources.inbox()).readQueues(isOfAllProjects))) ?? [],
      needs: sources.needs(),
      features: now,
      version: VERSION,
    })
  }

  async function sendAwaySummary(requestId: string): Promise<void> {
    const summary = await boundary("summarising away mode", () => sources.summariseAway(switches.state().away))
    if (summary) offers = summary.offers
    await channel.send({ type: "summarised", requestId, ...(summary && { summary }) })
  }

  /** The channel is open to any client of the host, so it takes no command but one that was offered. */
  const pinCheck = (choice: CheckChoice) =>
    choice && !offers.some(({ command }) => command === choice) ? NOT_OFFERED : sources.check.pin(choice)

  function setSwitch(wanted: Switch, requestId: string, choice?: CheckChoice): void {
    // The pin goes first, so that whatever follows the switch finds it.
    const problem = (wanted.name === "away" && wanted.on ? pinCheck(choice) : undefined) ?? switches.set(wanted)
    if (problem) log.warn(problem)
    // The state goes first, so that a TUI which has its reply already shows the switch.
    publish()
    const reply = () => channel.send({ type: "switched", requestId, ...(problem && { problem }) })
    sending = sending.then(() => boundary("confirming a switch", reply))
  }

  async function replyTo(request: InboxRequest): Promise<ServerMessage> {
    const [inbox, { requestId }] = [await sources.inbox(), request]
    if (request.type === "act") return { type: "acted", requestId, problem: await inbox.act(request.action) }
    if (request.type === "read-question")
      return {
        type: "question-read",
        requestId,
        asked: await inbox.readQuestion(request.sessionId, request.questionId),
      }
    if (request.change.kind === "add") sources.check.pinForTask()
    return { type: "queue-read", requestId, ...inbox.changeQueue(request.change) }
  }

  async function serveInbox(request: InboxRequest): Promise<void> {
    const reply = replies.get(request.requestId) ?? replyTo(request)
    replies.set(request.requestId, reply)
    await channel.send(await reply)
  }

  function receive(message: unknown): void {
    const { success, output: request } = v.safeParse(TuiRequest, message)
    if (!success) return
    if (request.type === "act" || request.type === "read-question" || request.type === "queue")
      return void boundary("acting for a TUI", () => serveInbox(request))
    // A TUI of another build may be unable to show a countdown or to hold it, so it does not count as attached.
    if (v.is(FromThisBuild, message)) presence.heard()
    else heardOtherBuild = true
    if (request.type === "input") return inputs.emit(request.sessionId)
    if (request.type === "hold") holds.emit(request.questionId)
    if (request.type === "pause") return setSwitch({ name: "pause", on: request.paused }, request.requestId)
    if (request.type === "away") return setSwitch({ name: "away", on: request.on }, request.requestId, request.check)
    if (request.type === "away-summary")
      return void boundary("sending the summary of away mode", () => sendAwaySummary(request.requestId))
    if (request.type === "report") void boundary("reporting to the TUI", () => sendOverview(request.isOfAllProjects))
    publish()
  }

  answering.onChange(publish)
  switches.onChange(publish)
  attention.onEvent(
    ({ item }) => (item.kind === "problem" || handlingOf(item) || sessions.get(item.sessionId).parentId) && publish(),
  )

  const link: TuiLink = {
    attached: presence.attached,
    lastPublishFailed: () => failuresInRow > 0,
    onRecovered: recoveries.on,
    onHold: holds.on,
    onInput: inputs.on,
    reportInputAlways: () => void (wantsInput = true),
    provideHistory: (read) => void (readHistory = read),
  }
  return {
    ...link,
    /** Call once the features have started, so that no TUI sees them half there. */
    open() {
      channel.onMessage(receive)
      sending = boundary("announcing the start", () => channel.send({ type: "started" }))
    },
    showResume(rootId: string, at: number | undefined): void {
      // One that follows at once would only flicker.
      const shown = at !== undefined && (at === resumes.get(rootId) || at - Date.now() > SOON_MS) ? at : undefined
      if (shown === resumes.get(rootId)) return
      if (shown === undefined) resumes.delete(rootId)
      else resumes.set(rootId, shown)
      publish()
    },
    /** Resolves once the latest state has left. */
    sent: () => sending,
  }
}
