// What a question changes in its root's record, from when it opens until a person has settled it.
import type { Draft } from "./draft.ts"
import type { KeptQuestion } from "./kept-question.ts"
import type { RootRecord } from "./record.ts"
import type { RootEvent } from "./vocabulary.ts"

const MAX_QUESTIONS = 100

type Event<Type> = RootEvent & { type: Type }

export const findQuestion = ({ questions, undecided }: RootRecord, id: string) =>
  undecided.find((each) => each.id === id) ?? questions.find((each) => each.id === id)

export function openQuestion(record: RootRecord, { question }: Event<"question-opened">): void {
  const since = record.sinceMessage
  // After a reload it opens a second time.
  const { at, called } = findQuestion(record, question.id) ?? question
  const others = record.questions.filter(({ id }) => id !== question.id)
  record.questions = [...others, { ...question, at, called }].slice(-MAX_QUESTIONS)
  if (question.sessionId !== record.id) return
  if (since.asked) since.asked.isRepeated = true
  since.isReminderOpen = undefined
}

export function closeQuestion(
  { record, hasLimits, actions, now }: Draft,
  { id, isLost }: Event<"question-closed">,
): void {
  const closed = record.questions.find((question) => question.id === id)
  record.questions = record.questions.filter((question) => question !== closed)
  if (!closed || !isLost || !hasLimits) return
  defer(record, { ...closed, at: closed.at || now })
  const { header, text: detail = "" } = closed.subquestions[0] ?? {}
  const step = { action: "deferred", reason: "host-stopped", detail, header, questionId: id } as const
  actions.push({ type: "report", sessionId: closed.sessionId, step })
}

/** What is undecided already is not kept twice, since an agent may ask again. */
export function defer(record: RootRecord, question: KeptQuestion): void {
  const since = record.sinceMessage
  if (record.settled.includes(question.id)) return
  const { at, called } = findQuestion(record, question.id) ?? question
  const others = record.undecided.filter(({ id }) => id !== question.id)
  const known = others.flatMap(({ subquestions }) => subquestions.map(({ digest }) => digest))
  record.undecided = [...others, ...without(known, { ...question, at, called })].slice(-MAX_QUESTIONS)
  since.deferred = [...new Set([...since.deferred, question.id])].slice(-MAX_QUESTIONS)
}

export function takeAnswer(record: RootRecord, { id, digests }: Event<"question-answered">): void {
  const since = record.sinceMessage
  const answered = [...digests, ...(findQuestion(record, id)?.subquestions.map(({ digest }) => digest) ?? [])]
  // Also where the agent is asking the same again just now.
  const repeats = record.questions.filter((question) => without(answered, question).length === 0)
  keepOnly(
    record,
    record.undecided.flatMap((question) => without(answered, question)),
    [id, ...repeats.map((each) => each.id)],
  )
  since.deferred = since.deferred.filter((each) => each !== id)
}

/** Settles the other undecided questions, and those with these ids. */
export function keepOnly(record: RootRecord, undecided: KeptQuestion[], ids: string[] = []): void {
  const gone = record.undecided.flatMap(({ id }) => (undecided.some((kept) => kept.id === id) ? [] : id))
  record.settled = [...new Set([...record.settled, ...gone, ...ids])].slice(-MAX_QUESTIONS)
  record.undecided = undecided
}

export function noteCall(record: RootRecord, { id, called }: Event<"question-called">): void {
  for (const question of [...record.questions, ...record.undecided])
    if (question.id === id) question.called = { ...question.called, ...called }
}

/** The question with its other subquestions, if it has any. */
function without(digests: string[], question: KeptQuestion): KeptQuestion[] {
  const subquestions = question.subquestions.filter(({ digest }) => !digests.includes(digest))
  return subquestions.length > 0 ? [{ ...question, subquestions }] : []
}
