// Decides whether a question is ours to handle, and says whose it is.
import type { PanelSubject } from "../../contracts/panel.ts"
import type { QuestionCall } from "../../contracts/questions.ts"
import type { SmartQuestionsContext } from "./context.ts"
import { fold } from "./matching.ts"
import { excerpt } from "./texts.ts"

/** Undefined for a question that must be left alone. */
export async function subjectInScope(
  { host, settings, log }: SmartQuestionsContext,
  { sessionId, callId, agent, steps }: QuestionCall,
): Promise<PanelSubject | undefined> {
  if (settings.excludeAgents.some((excluded) => fold(excluded) === fold(agent))) return undefined

  const session = await host.sessions.info(sessionId).catch((error: unknown) => {
    log.warn(`Left a question alone, since the parent of session ${sessionId} is unknown`, error)
  })
  if (!session) return undefined

  const subject = { id: callId, sessionId, question: excerpt(steps[0]?.text ?? "") }
  if (session.parentId === null) return subject
  return settings.includeSubagents ? { ...subject, child: { agent, title: excerpt(session.title) } } : undefined
}
