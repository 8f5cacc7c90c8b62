// Reports a shell command's output as progress. V2 sends no event for it, and only appends it to a file.
import { stat } from "node:fs/promises"
import { type Cancel, every } from "../../support/timers.ts"
import { callKey, inFlight } from "../in-flight.ts"
import type { V2 } from "./runtime.ts"

const POLL_MS = 1000

export function watchShellOutput({ onEvent, turns, shutdown }: V2): void {
  const files = inFlight<string>()
  /** Keyed by call, so that polling stops when the call ends, even if its process runs on. */
  const polls = new Map<string, Cancel>()

  function poll(sessionId: string, file: string): Cancel {
    let lastSize = 0
    return every(shutdown, POLL_MS, async () => {
      const { size } = await stat(file).catch(() => ({ size: lastSize }))
      if (size !== lastSize) turns.progress(sessionId)
      lastSize = size
    })
  }

  function stopPolling(call: string): void {
    polls.get(call)?.()
    polls.delete(call)
  }

  onEvent("shell.created", ({ data: { info } }) => files.set(info.id, info.file))
  onEvent("session.tool.progress", ({ data: { sessionID, id, metadata } }) => {
    const file = files.get(String(metadata.shellID))
    if (!file || !turns.isCallRunning(sessionID, id)) return
    files.delete(String(metadata.shellID))
    // The commands of one script share its call.
    stopPolling(callKey(sessionID, id))
    polls.set(callKey(sessionID, id), poll(sessionID, file))
  })
  turns.onEvent((event) => event.type === "call-ended" && stopPolling(callKey(event.sessionId, event.callId)))
}
