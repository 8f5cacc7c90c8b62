// The one list of all that needs the user: each such session with the questions that it has left to them.
import type { Overview, QuestionEntry, SessionEntry, SessionName } from "./model.ts"

export interface InboxEntry {
  name: SessionName
  /** Absent where only its questions are recorded. */
  session: SessionEntry | undefined
  /** Oldest first. */
  questions: QuestionEntry[]
}

export function inboxOf({ sessions, undecided }: Pick<Overview, "sessions" | "undecided">): InboxEntry[] {
  const entries = new Map<string, InboxEntry>()
  for (const session of sessions)
    if (session.needsYou) entries.set(session.id, { name: { ...session, childTitle: null }, session, questions: [] })
  for (const question of undecided.toReversed()) {
    const name = { ...question.session, childTitle: null }
    const entry = entries.get(name.id) ?? { name, session: undefined, questions: [] }
    entries.set(name.id, entry)
    entry.questions.push(question)
  }
  return [...entries.values()]
}
