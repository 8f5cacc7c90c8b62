// Keeps the TUI's copy of the server's state, and sends requests to the server.
import { batch, createEffect, createMemo, createSignal, on, onCleanup } from "solid-js"
import * as v from "valibot"
import { type OverviewMessage, ServerMessage, type ServerState, StateOfAnyBuild } from "../protocol/messages.ts"
import type { InboxRequest, TuiRequest } from "../protocol/requests.ts"
import { BUILD } from "../support/build.ts"
import type { TuiHost } from "./host.ts"
import { OTHER_BUILD, type ServerFault, UNREACHABLE } from "./server-faults.ts"

const FIRST_RETRY_MS = 250
const LAST_RETRY_MS = 32_000
const MAX_WAIT_MS = 20_000
const STALE_MS = 60_000
const ASK_AGAIN_MS = 1000
const RESEND_DELAYS_MS = [0, 100, 200, 400]

/** `receivedAt` is on the monotonic clock, so a countdown is right whatever either machine's wall clock says. */
export type Received = ServerState & { receivedAt: number }

export type Connection = ReturnType<typeof connect>

type SwitchRequest = { type: "pause"; paused: boolean } | { type: "away"; on: boolean; check?: string | null }
type WithoutId<Request> = Request extends unknown ? Omit<Request, "requestId"> : never
type Reply = Extract<ServerMessage, { requestId: string }>

export function connect({
  channel,
  directory,
  viewedSession,
}: Pick<TuiHost, "channel" | "directory" | "viewedSession">) {
  const [state, setState] = createSignal<Received>()
  const [isOtherBuild, setOtherBuild] = createSignal(false)
  /** Undefined while it loads. */
  const [overview, setOverview] = createSignal<OverviewMessage | ServerFault>()
  const project = createMemo((last: string | undefined) => directory() ?? last)
  const held = new Set<string>()
  const waiting: (() => void)[] = []
  const awaitingReply = new Map<string, (reply: Reply) => void>()
  let retry: NodeJS.Timeout | undefined
  let greetedAt = performance.now()
  /** Every TUI on the project hears the overview that any has asked for. */
  let wantsAllProjects = false

  const hasAnswered = () => state() !== undefined || isOtherBuild()
  const sendOnce = (message: TuiRequest, to?: string) =>
    channel.send({ ...message, build: BUILD }, to).then(
      () => true,
      () => false,
    )

  /**
   * False when the host did not accept the request. It retries, because a busy host may close an idle connection
   * without reading a request that was just sent on it.
   */
  async function request(message: TuiRequest) {
    const meantFor = project()
    for (const delayMs of RESEND_DELAYS_MS) {
      if (await sendOnce(message)) return true
      await new Promise((resolve) => setTimeout(resolve, delayMs).unref())
      // The channel goes to the project on screen. If that has changed, stop: a resume must not reach another project.
      if (project() !== meantFor) return false
    }
    return sendOnce(message)
  }

  // `hello` is repeated, because the answer is lost if it arrives before the host's TUI has subscribed to events.
  function sayHello(retryMs = FIRST_RETRY_MS) {
    clearTimeout(retry)
    if (retryMs <= LAST_RETRY_MS) retry = setTimeout(() => sayHello(retryMs * 2), retryMs).unref()
    greetedAt = performance.now()
    void sendOnce({ type: "hello" })
  }

  function receive(message: ServerMessage) {
    if (message.type === "overview") return void (message.isOfAllProjects === wantsAllProjects && setOverview(message))
    if ("requestId" in message) return awaitingReply.get(message.requestId)?.(message)
    if (message.type === "ping") return void request({ type: "hello" })
    if (message.type === "started") {
      setState((last) => last && { ...last, panels: [], subagentPrompts: [] })
      return sayHello()
    }
    for (const id of held) if (!message.panels.some((panel) => panel.id === id)) held.delete(id)
    setState({ ...message, receivedAt: performance.now() })
  }

  /** The state, for a command. It waits for the first one, since the server half may start later than the TUI. */
  async function awaitState(): Promise<Received | ServerFault> {
    if (!hasAnswered()) {
      sayHello()
      await new Promise<void>((resolve) => {
        waiting.push(resolve)
        setTimeout(resolve, MAX_WAIT_MS).unref()
      })
    }
    return isOtherBuild() ? OTHER_BUILD : (state() ?? UNREACHABLE)
  }

  /** Undefined if the server does not reply. That the host accepts a request does not show that it was carried out. */
  function ask(message: SwitchRequest | { type: "away-summary" }) {
    const requestId = crypto.randomUUID()
    return new Promise<Reply | undefined>((resolve) => {
      awaitingReply.set(requestId, resolve)
      setTimeout(() => resolve(undefined), MAX_WAIT_MS).unref()
      void request({ ...message, requestId }).then((sent) => sent || resolve(undefined))
    }).finally(() => awaitingReply.delete(requestId))
  }

  /** Sent until it has its reply, since a project that is still loading misses it. The server carries it out once. */
  function askProject(to: string | null, message: WithoutId<InboxRequest>) {
    const requestId = crypto.randomUUID()
    const where = to ?? project()
    const send = () => void sendOnce({ ...message, requestId }, where)
    const again = setInterval(send, ASK_AGAIN_MS).unref()
    return new Promise<Reply | undefined>((resolve) => {
      awaitingReply.set(requestId, resolve)
      setTimeout(() => resolve(undefined), MAX_WAIT_MS).unref()
      send()
    }).finally(() => {
      clearInterval(again)
      awaitingReply.delete(requestId)
    })
  }

  function onMessage(message: unknown, isFromOtherProject = false) {
    if (isFromOtherProject && awaitingReply.size === 0) return
    const parsed = v.safeParse(ServerMessage, message)
    if (isFromOtherProject) return parsed.success && "requestId" in parsed.output ? receive(parsed.output) : undefined
    // Another build's state is still used if it can be read, since its panels let a person hold a question.
    if (parsed.success) receive(parsed.output)
    if (!v.is(StateOfAnyBuild, message)) return
    setOtherBuild(message.build !== BUILD)
    if (!parsed.success) setState(undefined)
    if (!hasAnswered()) return
    clearTimeout(retry)
    for (const wake of waiting.splice(0)) wake()
  }

  function forgetServer() {
    setState(undefined)
    setOtherBuild(false)
  }

  channel.onMessage((...received) => batch(() => onMessage(...received)))
  createEffect(on(project, forgetServer, { defer: true }))
  createEffect(on([project, createMemo(viewedSession)], () => sayHello()))
  onCleanup(() => clearTimeout(retry))

  return {
    state,
    isOtherBuild,
    request,
    awaitState,
    async setSwitch(message: SwitchRequest) {
      const reply = await ask(message)
      return reply?.type === "switched" ? reply : undefined
    },
    async awaySummary() {
      const reply = await ask({ type: "away-summary" })
      return reply?.type === "summarised" ? reply.summary : undefined
    },
    /** V2 unloads an idle project, which then tells nobody that a switch has changed. A greeting loads it again. */
    refreshIfStale() {
      if (performance.now() - greetedAt > STALE_MS) sayHello()
    },
    overview,
    askProject,
    /** With `keepsLast`, the overview that is there stays until the new one has come. */
    async loadOverview(isOfAllProjects = false, keepsLast = false) {
      if (!keepsLast) setOverview(undefined)
      wantsAllProjects = isOfAllProjects
      const ready = await awaitState()
      if (typeof ready === "string") setOverview(ready)
      else if (!(await request({ type: "report", isOfAllProjects }))) setOverview(UNREACHABLE)
    },
    /** Sends one request for each question. If it fails, the next key press tries again. */
    hold(questionId: string) {
      if (held.has(questionId)) return
      held.add(questionId)
      void request({ type: "hold", questionId }).then((sent) => sent || held.delete(questionId))
    },
  }
}
