// Reports a tool's arguments as progress while they stream. V2 sends no event for them, so they are read off the response.
import { inFlight } from "../in-flight.ts"
import type { V2 } from "./runtime.ts"

/** A piece of an argument in Chat Completions, Anthropic, Responses, Bedrock or Gemini. No keep-alive has one. */
const PIECE = /"(?:arguments|partial_json|delta|input|stringValue)": ?"((?:[^"\\]|\\.){1,1000})/g

export const argumentPieces = (chunk: string) => Array.from(chunk.matchAll(PIECE), ([, piece]) => piece).join("")

export function watchToolArguments({ onEvent, sessionHook, turns, boundary }: V2): void {
  /** By session: the call whose arguments are streaming. */
  const open = inFlight<string>()
  const decoder = new TextDecoder()

  onEvent("session.tool.input.started", ({ data }) => {
    open.set(data.sessionID, data.id)
    // Until a piece is seen. None is on a WebSocket, or in a format that we do not know.
    turns.awaitArguments(data.sessionID, data.id)
  })
  onEvent("session.tool.input.ended", ({ data }) => open.peek(data.sessionID) === data.id && close(data.sessionID))
  for (const type of ["session.step.started", "session.retry.scheduled"] as const)
    onEvent(type, ({ data }) => close(data.sessionID))

  function close(sessionId: string): void {
    open.delete(sessionId)
    turns.awaitArguments(sessionId, undefined)
  }

  function read(sessionId: string, chunk: Uint8Array): void {
    const piece = argumentPieces(decoder.decode(chunk))
    if (!piece) return
    turns.awaitArguments(sessionId, undefined)
    turns.streamed(sessionId, piece)
  }

  sessionHook("http.response", (event) => {
    const { sessionID, kind, response } = event
    if (kind !== "primary" || !response.ok || !response.body) return
    const watching = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        stream.enqueue(chunk)
        if (open.has(sessionID)) void boundary("reading a tool's arguments", () => read(sessionID, chunk))
      },
    })
    event.response = new Response(response.body.pipeThrough(watching), response)
  })
}
