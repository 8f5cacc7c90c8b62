// The one list of what is open and may need a person: the hosts' prompts, and the plugin's own problems.
import type { Prompt } from "../port/events.ts"
import type { Companion } from "../port/plugin.ts"
import type { Reply } from "../port/questions.ts"
import type { Sessions } from "../port/sessions.ts"
import type { ErrorCause, ManualReason } from "../protocol/panel.ts"
import { createFeed } from "../support/boundary.ts"

export type AttentionItem =
  | PromptItem
  /** A problem, such as a config mistake. `id` is its message, so each is listed once. */
  | { kind: "problem"; id: string }

export type PromptItem = Prompt & {
  sessionId: string
  /** Set by the feature that has taken a question on. Without it, the item closes when the host's prompt does. */
  handling?: Handling
}

export interface Handling {
  agent: string
  /** The session's title, for a subagent's question. */
  childTitle?: string
  /** By `performance.now()`. */
  openedAt: number
  status: Countdown | Reason | SentBack
  /** For a deferral: answers those subquestions that a timer may answer, if there are any. It may ask a model. Never rejects. */
  answerRoutine?(): Promise<Reply | undefined>
}

export interface Countdown {
  state: "AUTO"
  /** The labels to be chosen in each subquestion. */
  picks: string[][]
  /** Some pick is only the first option, since none was recommended. */
  fallback: boolean
  /** By `performance.now()`. */
  endsAt: number
}

/** Why a question is left to a person. */
export type Reason =
  | { state: "MANUAL"; reason: ManualReason; detail?: string }
  | { state: "ERROR"; cause: ErrorCause; detail?: string }

/** The agent was told to ask again with a recommendation. The question has not been shown to anyone yet. */
interface SentBack {
  state: "UNCLASSIFIED"
  attempt: number
  maxAttempts: number
}

/** How the plugin itself closed a question. */
export type Outcome =
  | { action: "answered"; picks: string[][]; fallback: boolean }
  /** `picks` is empty for each subquestion that was left open. */
  | { action: "deferred"; reason: Reason; picks?: string[][] }

/** A question opens with no `handling`, and may get one at once. While it counts down or is sent back, it needs nobody. */
export type AttentionEvent =
  | { type: "opened"; item: AttentionItem }
  | { type: "changed"; item: AttentionItem; before: AttentionItem }
  /** Without an outcome, a person or an abort closed it. */
  | { type: "closed"; item: AttentionItem; outcome?: Outcome }

export interface Attention {
  /** Oldest first. */
  items(): AttentionItem[]
  onEvent(listener: (event: AttentionEvent) => void): void
  /** Opens the item, or changes the one that has its id. Whoever gives an item a `handling` must also close it. */
  set(item: AttentionItem): void
  /** Without an outcome, the item stays until the host has closed its prompt, by when it is known why. */
  close(id: string, outcome?: Outcome): void
}

export function createAttention(
  port: Pick<Sessions, "onEvent">,
  { boundary, shutdown }: Pick<Companion, "boundary" | "shutdown">,
): Attention {
  // Nothing expires: a question may stay open for days, and the port reports the end of every prompt.
  const items = new Map<string, AttentionItem>()
  const openInHost = new Set<string>()
  /** The questions that their feature is done with, and that the host has yet to close. */
  const released = new Set<string>()
  const events = createFeed<AttentionEvent>(boundary, "an item that needs attention")

  function set(item: AttentionItem): void {
    const before = items.get(item.id)
    items.set(item.id, item)
    events.emit(before ? { type: "changed", item, before } : { type: "opened", item })
  }

  function close(id: string, outcome?: Outcome): void {
    const item = items.get(id)
    if (!item) return
    if (!outcome && !shutdown.aborted && openInHost.has(id)) return void released.add(id)
    items.delete(id)
    released.delete(id)
    events.emit({ type: "closed", item, outcome })
  }

  port.onEvent((event) => {
    if (event.type === "prompt-opened") {
      openInHost.add(event.prompt.id)
      if (!items.has(event.prompt.id)) set({ ...event.prompt, sessionId: event.sessionId })
    }
    if (event.type !== "prompt-closed") return
    const { promptId } = event
    openInHost.delete(promptId)
    // The feature that handles a question may still be finding out whether its own reply closed it.
    if (released.has(promptId) || !handlingOf(items.get(promptId))) close(promptId)
  })
  shutdown.addEventListener("abort", () => released.forEach((id) => close(id)))

  return { items: () => [...items.values()], onEvent: events.on, set, close }
}

export const handlingOf = (item: AttentionItem | undefined) => (item?.kind === "question" ? item.handling : undefined)

/** Why a feature has left this question to a person, if one has. */
export function reasonOf(item: AttentionItem): Reason | undefined {
  const status = handlingOf(item)?.status
  return status?.state === "MANUAL" || status?.state === "ERROR" ? status : undefined
}
