// The report above its statistics, for the TUI and the terminal: the total, what needs the user, and the rest of the night.
import { inboxOf, type InboxEntry } from "./inbox.ts"
import { interventionLines } from "./intervention-lines.ts"
import { clip, type Line, line, section, type Target, type Tone } from "./lines.ts"
import type { Hours, Overview, QuestionEntry, SessionEntry } from "./model.ts"
import { queueLines } from "./queue-lines.ts"
import { strandedIn } from "./queue-words.ts"
import { decisionLines } from "./sections.ts"
import * as words from "./session-words.ts"
import { describePeriod, describeReason, formatCount, formatDuration, formatTime, NO_TEXT } from "./words.ts"
import * as work from "./work-words.ts"

const MAX_LOOPS = 10
const MAX_FILES = 5

const LOOKS: Record<ReturnType<typeof words.lookOf>, [sign: string, tone: Tone]> = {
  waiting: ["?", "warning"],
  asked: ["?", "warning"],
  stalled: ["!", "error"],
  failed: ["✗", "error"],
  interrupted: ["✗", "error"],
  unfinished: ["!", "warning"],
  running: ["▸", "text"],
  aborted: ["-", "text"],
  finished: ["·", "text"],
  verified: ["✓", "text"],
}

interface View {
  /** Whose report it is. */
  place: string
  /** In a terminal each session gets its commands. The TUI acts on the one whose lines are selected. */
  withCommands: boolean
}

export function nightLines(overview: Overview, { place, withCommands }: View): Line[] {
  const { sessions, warnings, omittedSessions, sessionsSince, generatedAt } = overview
  const earlier = words.earlierNote(overview)
  const inbox = inboxOf(overview)
  const toLines = (entry: InboxEntry) => entryLines(entry, overview, withCommands)
  const queues = (isStranded: boolean) =>
    overview.queues.flatMap((queue) => (strandedIn(queue) > 0 === isStranded ? queueLines(queue) : []))
  const [needs, calmQueues] = [[...inbox.flatMap(toLines), ...queues(true)], queues(false)]
  const others = sessions.flatMap((session) =>
    session.needsYou ? [] : toLines({ name: { ...session, childTitle: null }, session, questions: [] }),
  )
  const ending =
    sessions.length === 0
      ? [line("No session is recorded for this period.", "muted")]
      : [
          ...(omittedSessions > 0 ? [line(`And ${formatCount(omittedSessions)} more.`, "muted")] : []),
          hoursLine(overview.hours),
        ]
  const steps = interventionLines(overview)
  return [
    ...section(words.describeTotal(overview), [
      line(`While you were away: ${describePeriod(sessionsSince, generatedAt)} · ${place}`, "muted"),
      ...warnings.map((warning) => line(warning, "error")),
      ...(earlier ? [line(earlier, "warning")] : []),
    ]),
    ...(needs.length > 0 ? section("Needs you", needs) : []),
    ...(calmQueues.length > 0 ? section("Queue", calmQueues) : []),
    ...section(inbox.length > 0 && others.length > 0 ? "Other sessions" : "Sessions", [...others, ...ending]),
    ...section("Questions and repairs", decisionLines(overview)),
    ...(steps.length > 0 ? section("Steps taken for you", steps) : []),
    ...loopSection(overview),
  ]
}

function entryLines({ name, session, questions }: InboxEntry, { loops }: Overview, withCommands: boolean): Line[] {
  const target: Target = {
    // Once it is settled, the selection stays among those that need the user.
    key: `${name.id} ${session?.needsYou}`,
    sessionId: name.id,
    directory: name.directory,
    restsSince: session && session.state !== "running" && session.state !== "waiting" ? session.since : undefined,
    canDismiss: !session || (session.needsYou && (session.state !== "waiting" || questions.some(isDeferred))),
    question: questions.find(isDeferred),
  }
  const asked = questions.flatMap(questionLines)
  if (!session)
    return [line(`? ${clip(words.placeSession(name))}`, "warning"), ...asked].map((each) => ({ ...each, target }))
  const [sign, tone] = LOOKS[words.lookOf(session)]
  const loop = words.loopNote(session, loops)
  const summary = work.summaryOf(session)
  const commands = [session.command, ...(session.files.length > 0 ? [work.diffCommand(session.id)] : [])]
  return [
    line(`${sign} ${words.labelOf(session)}: ${clip(words.titleOf(session))} · ${clip(session.reason)}`, tone),
    ...asked,
    ...session.refusals.flatMap(({ rule }) => (rule ? line(`${work.RULE_ADVICE} ${rule}`, "text", 2) : [])),
    ...(loop ? [line(loop, "warning", 2)] : []),
    ...(summary ? [line(`It said: "${summary}"`, "text", 2)] : []),
    ...fileLines(session),
    line(words.sessionFacts(session).join(" · "), "muted", 2),
    ...(withCommands ? commands.map((command) => line(command, "muted", 2)) : []),
  ].map((each) => ({ ...each, target }))
}

const isDeferred = ({ action }: QuestionEntry) => action === "deferred"

function questionLines(question: QuestionEntry): Line[] {
  const label = isDeferred(question) ? "Still undecided" : "Waiting for you"
  const { childTitle } = question.session
  const where = childTitle === null ? "" : ` · in ${childTitle || "a subagent"}`
  return [
    ...question.steps.flatMap(({ text, options }) => [
      line(`${label}: ${clip(text) || NO_TEXT}`, "warning", 2),
      ...(options.length > 0 ? [line(`Options: ${clip(options.join(", "))}`, "muted", 4)] : []),
    ]),
    line(`Why: ${clip(describeReason(question))} · ${formatTime(question.at)}${clip(where)}`, "muted", 4),
  ]
}

function fileLines(session: SessionEntry): Line[] {
  const { files, omittedFiles, filesDoubt } = session
  if (files.length === 0) return []
  const named = files.slice(0, MAX_FILES).map((file) => `${clip(file.path)} (${work.describeLines(file)})`)
  const more = files.length + omittedFiles - named.length
  return [
    line(
      `${work.countFiles(session)}: ${named.join(", ")}${more > 0 ? ` and ${formatCount(more)} more` : ""}`,
      "text",
      2,
    ),
    ...(filesDoubt ? [line(work.describeFilesDoubt(filesDoubt), "muted", 2)] : []),
  ]
}

function hoursLine({ workedMs, waitedMs, deadMs }: Hours): Line {
  const part = (label: string, byCause: Record<string, number>) =>
    words.totalOf(byCause) > 0
      ? [`${label} ${formatDuration(words.totalOf(byCause))} (${words.describeCauses(byCause)})`]
      : []
  return line(
    [
      `Worked ${formatDuration(workedMs)}`,
      ...part("waited for you", waitedMs),
      ...part("lost to failures and stalls", deadMs),
    ].join(" · "),
  )
}

function loopSection({ loops }: Overview): Line[] {
  const entries = loops
    .slice(0, MAX_LOOPS)
    .flatMap((loop) => [
      line(`! ${words.describeLoop(loop)}`, "warning"),
      line(`${formatTime(loop.at)} · ${loop.model} · ${clip(words.placeSession(loop.session))}`, "muted", 2),
    ])
  const rest = loops.length > MAX_LOOPS ? [line(`And ${loops.length - MAX_LOOPS} shorter ones.`, "muted")] : []
  return loops.length > 0 ? section("Loops", [...entries, ...rest]) : []
}
