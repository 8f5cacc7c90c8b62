// A child's history as one text, for the finalizer. A request that has tool calls but no tools fares badly: Bedrock and
// vLLM refuse it, and V1 strips the calls for Bedrock, which leaves the model to invent its report.

export type RecordEntry =
  | { kind: "prompt" | "reply"; text: string }
  | { kind: "call"; tool: string; input: unknown }
  | { kind: "result"; text: string }

export function writeRecord(entries: RecordEntry[]): string {
  const sections = entries.flatMap((entry) => {
    if (entry.kind === "call") return `[You called the tool ${entry.tool}]\n${JSON.stringify(entry.input)}`
    if (entry.kind === "result") return `[Its result]\n${entry.text}`
    return entry.text.trim() ? `[You ${entry.kind === "prompt" ? "were told" : "said"}]\n${entry.text}` : []
  })
  return ["This is the record of your session so far.", ...sections, "[End of the record]"].join("\n\n")
}
