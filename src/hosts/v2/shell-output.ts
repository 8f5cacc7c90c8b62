// Reports a shell command's output as progress. V2 sends no event for it, and only appends it to a file.
import { stat } from "node:fs/promises"
import { callKey, inFlight } from "../in-flight.ts"
import type { V2 } from "./runtime.ts"

const POLL_MS = 1000

export function watchShellOutput({ onEvent, turns, shutdown }: V2): void {
  const files = inFlight<string>()
  /** Keyed by call, so that polling stops when the call ends, even if its process runs on. */
  const timers = new Map<string, NodeJS.Timeout>()

  function poll(sessionId: string, file: string): NodeJS.Timeout {
    let lastSize = 0
    return setInterval(async () => {
      const { size } = await stat(file).catch(() => ({ size: lastSize }))
      if (size !== lastSize) turns.progress(sessionId)
      lastSize = size
    }, POLL_MS).unref()
  }

  function stopPolling(call: string): void {
    clearInterval(timers.get(call))
    timers.delete(call)
  }

  onEvent("shell.created", ({ data: { info } }) => files.set(info.id, info.file))
  onEvent("session.tool.progress", ({ data: { sessionID, id, metadata } }) => {
    const file = files.get(String(metadata.shellID))
    if (!file || !turns.isCallRunning(sessionID, id)) return
    files.delete(String(metadata.shellID))
    // The commands of one script share its call.
    stopPolling(callKey(sessionID, id))
    timers.set(callKey(sessionID, id), poll(sessionID, file))
  })
  turns.onEvent((event) => event.type === "call-ended" && stopPolling(callKey(event.sessionId, event.callId)))
  shutdown.addEventListener("abort", () => timers.forEach((_, call) => stopPolling(call)))
}
