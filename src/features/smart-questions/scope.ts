// Decides whether a question is ours to handle.
import type { QuestionCall } from "../../port/questions.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { normaliseText } from "./matching.ts"

/** `skipped` says why the question must be left alone. Only a subagent's question has a `childTitle`. */
export type Scope = { skipped: string } | { childTitle?: string }

export async function scopeOf(
  { host, settings, log }: SmartQuestionsContext,
  { sessionId, agent }: QuestionCall,
): Promise<Scope> {
  if (settings.excludeAgents.some((excluded) => normaliseText(excluded) === normaliseText(agent)))
    return { skipped: "its agent is in excludeAgents" }

  const session = await host.sessions.info(sessionId).catch((error: unknown) => {
    log.warn(`Left a question alone, since the parent of session ${sessionId} is unknown`, error)
  })
  if (!session) return { skipped: "its session could not be read" }
  if (session.parentId === null) return {}
  return settings.includeSubagents ? { childTitle: session.title } : { skipped: "includeSubagents is off" }
}
