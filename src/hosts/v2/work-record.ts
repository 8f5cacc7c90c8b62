// Gives V2's finalizer the child's history as text.
import type { SessionContext } from "@opencode/plugin/promise/session"
import { type RecordEntry, writeRecord } from "../work-record.ts"

type RequestMessage = SessionContext["messages"][number]

/** Moves all that precedes the request's last prompt into that prompt. What is stored stays as it is. */
export function replaceHistory({ messages }: SessionContext): void {
  const position = messages.findLastIndex(({ role }) => role === "user")
  const prompt = messages[position]
  if (prompt?.role !== "user") return
  const record = writeRecord(messages.slice(0, position).flatMap(toEntries))
  messages.splice(0, position + 1, { ...prompt, content: [{ type: "text", text: record }, ...prompt.content] })
}

function toEntries({ role, content }: RequestMessage): RecordEntry[] {
  return content.flatMap((part): RecordEntry[] => {
    if (part.type === "text") return [{ kind: role === "assistant" ? "reply" : "prompt", text: part.text }]
    if (part.type === "tool-call") return [{ kind: "call", tool: part.name, input: part.input }]
    if (part.type !== "tool-result") return []
    const { result } = part
    if (result.type === "content")
      return [
        {
          kind: "result",
          text: result.value.map((item) => (item.type === "text" ? item.text : "(a file)")).join("\n"),
        },
      ]
    return [{ kind: "result", text: typeof result.value === "string" ? result.value : JSON.stringify(result.value) }]
  })
}
