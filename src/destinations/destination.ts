// What every place that a notification can go to has in common.

export interface Message {
  /** Stays the same when the message is sent again. */
  id: string
  event: string
  title: string
  message: string
  /** Null in a message that is about no session. */
  sessionId: string | null
  directory: string
  buttons?: Button[]
  /** "high" wakes a phone, and "low" makes no sound. */
  priority: "high" | "normal" | "low"
}

export interface Button {
  label: string
  /** What a tap sends back. */
  value: string
}

/** Each promise rejects with an error whose message is fit to show: it holds no token, topic or argument. */
export interface Destination {
  name: string
  send(message: Message, signal: AbortSignal): Promise<void>
  /** Sends from a process that outlives this one. False if no such process can be started. */
  sendAfterExit?(message: Message): boolean
  withdraw?(messageId: string, signal: AbortSignal): Promise<void>
  /** Present when the destination may show buttons. */
  taps?: Taps
  /** Present when the destination may hold a message back. */
  alarms?: Alarms
}

/** Messages that the server delivers later, unless they are replaced or cancelled first. */
export interface Alarms {
  /** Whether the server can replace and cancel one. Asking delivers nothing. */
  areSupported(signal: AbortSignal, timeoutMs?: number): Promise<boolean>
  /** Replaces the pending alarm with this id. */
  set(alarm: Pick<Message, "id" | "title" | "message">, delayMs: number, signal: AbortSignal): Promise<void>
  /** Also withdraws one that has rung. */
  cancel(id: string, signal: AbortSignal): Promise<void>
  /** Cancels from a process that outlives this one. Nothing tells whether that worked. */
  cancelAfterExit(id: string): void
}

export interface Taps {
  /** Resolves if a phone may send a tap, and we may read it. */
  check(signal: AbortSignal): Promise<void>
  /** Yields the value of each tap, beginning with those of the last `sinceMs`. It ends when the connection does. */
  listen(sinceMs: number, signal: AbortSignal): AsyncIterable<string>
}

/** A failure that another attempt would not mend. */
export class PermanentFailure extends Error {}

/** The destination takes no more messages today. */
export class QuotaUsedUp extends Error {}
