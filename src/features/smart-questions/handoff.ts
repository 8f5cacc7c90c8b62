// Parses a handoff: the block of text with which the OpenCode Guardian plugin tells the agent to ask the user.
import * as v from "valibot"

const HEADER = "[OPENCODE_HANDOFF:v1]"

const Fields = v.object({
  source: v.literal("guardian"),
  action: v.literal("question_required"),
  kind: v.picklist(["clarification", "choice", "approval"]),
  auto_select: v.picklist(["allowed", "forbidden"]),
  handoff_id: v.pipe(v.string(), v.nonEmpty()),
})

export interface Handoff {
  id: string
  forbidden: boolean
}

/** Takes time linear in the text's length. Does not check who wrote the text: provenance.ts does that. */
export function parseHandoff(text: string): Handoff | undefined {
  const lines = text.split("\n").map((line) => line.trim())
  // Guardian's own block comes last. An earlier one could be something that it quotes.
  const header = lines.lastIndexOf(HEADER)
  if (header === -1) return undefined

  const blank = lines.indexOf("", header)
  const block = lines.slice(header + 1, blank === -1 ? undefined : blank)
  const { success, output } = v.safeParse(Fields, Object.fromEntries(block.flatMap(toEntry)))
  return success ? { id: output.handoff_id, forbidden: output.auto_select === "forbidden" } : undefined
}

function toEntry(line: string): [key: string, value: string][] {
  const equals = line.indexOf("=")
  return equals === -1 ? [] : [[line.slice(0, equals).trim().toLowerCase(), line.slice(equals + 1).trim()]]
}
