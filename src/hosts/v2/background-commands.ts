// Follows the shell commands that V2 runs in the background, from the call that leaves one there to the notice of its end.
import { inFlight } from "../in-flight.ts"
import { carried } from "./carried.ts"
import type { V2 } from "./runtime.ts"

export function watchBackgroundCommands({ onEvent, sessionHook, turns }: V2): void {
  const { commands } = carried
  /** The commands whose start this instance has fired. */
  const followed = new Set<string>()
  /** A quick command's notice comes before its call's end. */
  const ended = inFlight<true>()
  const commandsOf = (sessionId: string) => commands.values().filter((command) => command.sessionId === sessionId)

  function follow(sessionId: string): void {
    for (const { commandId, since } of commandsOf(sessionId)) {
      if (followed.has(commandId)) continue
      followed.add(commandId)
      turns.emit(sessionId, { type: "command-started", commandId, since })
    }
  }

  function end(sessionId: string, commandId: string): void {
    ended.set(commandId, true)
    commands.delete(commandId)
    if (followed.delete(commandId)) turns.emit(sessionId, { type: "command-ended", commandId })
  }

  // The user can move a command there too, so its arguments do not tell.
  onEvent("session.tool.success", ({ data: { sessionID: sessionId, metadata } }) => {
    const commandId = metadata?.shellID
    if (typeof commandId !== "string" || metadata?.status !== "running" || ended.has(commandId)) return
    commands.set(commandId, { sessionId, commandId, since: Date.now() })
    follow(sessionId)
  })
  onEvent("session.inbox.enqueued", ({ data: { sessionID, item } }) => {
    if (item.type === "synthetic" && item.payload.metadata?.source === "shell")
      end(sessionID, String(item.payload.metadata.shellID))
  })
  // That event may be lost, but the model's next request holds the notice too.
  sessionHook("context", ({ sessionID, messages }) => {
    for (const { commandId } of commandsOf(sessionID)) {
      const opening = `<shell id="${commandId}"`
      const hasNotice = messages.some(
        ({ role, content: [part] }) => role === "user" && part?.type === "text" && part.text.startsWith(opening),
      )
      if (hasNotice) end(sessionID, commandId)
    }
  })
  // `opencode reload` ends the project's commands with no notice. The next instance must not wait for them.
  onEvent("location.shutdown", () => followed.forEach((commandId) => commands.delete(commandId)))
  turns.onEvent(({ type, sessionId }) => {
    // Catching up starts a turn too, so the commands from before a reload are followed again.
    if (type === "turn-started") follow(sessionId)
    if (type === "deleted") for (const { commandId } of commandsOf(sessionId)) end(sessionId, commandId)
  })
}
