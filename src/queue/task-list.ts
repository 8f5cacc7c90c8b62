// Reads tasks from a text: the items of a Markdown list, or else its lines. Where that could be meant in two ways, it asks.
import { type Line, linesOf } from "./list-lines.ts"

const DONE_SECTION = /^[#*_\s]*(?:done|completed|finished)[*_:\s]*$/i
/** Shorter lines were not broken by an editor. */
const WRAPPED_CHARS = 55
const ADVICE = 'Start each task with "- ", indent what belongs to it, and start a title with "# ".'

export interface TaskList {
  tasks: string[]
  /** What was passed over and might have been meant as a task: a line that introduces the list, and what is done. */
  skipped: string[]
}

interface Entry {
  first: Line
  rest: Line[]
  isDone: boolean
}

const isItem = ({ kind }: Line) => kind === "bullet" || kind === "numbered"
const endsOnColon = ({ kind, text }: Line) => kind === "prose" && /[:：]$/.test(text)
const unclear = ({ number }: Line, what: string) => new Error(`Line ${number} ${what}. ${ADVICE}`)

/** One line such as "Tonight:" above everything introduces the rest. Several are tasks with details. */
function leadInOf([first, ...others]: Line[]): Line | undefined {
  if (!first || !endsOnColon(first) || others.length === 0 || others[0]?.kind === "code") return undefined
  const peers = others.filter((line) => line.indent <= first.indent && line.kind === "prose")
  const hasDetails = (others[0]?.indent ?? 0) > first.indent && peers.length > 0
  return hasDetails || peers.some(endsOnColon) ? undefined : first
}

export function readTaskList(source: string): TaskList {
  const all = linesOf(source)
  const content = all.filter(({ kind }) => kind !== "blank" && kind !== "heading" && kind !== "rule")
  const leadIn = leadInOf(content)
  const body = content.filter((line) => line !== leadIn && line.kind !== "code")
  // One stray space makes no sub-item.
  const margin = body.reduce((least, { indent }) => Math.min(least, indent), Infinity) + 1
  const isList = body.some((line) => line.indent <= margin && isItem(line))
  const entries = entriesOf(
    all.filter((line) => line !== leadIn),
    margin,
    isList,
  )

  const [only, another] = entries
  if (!isList && only && !another && only.rest.some(isItem)) throw unclear(only.first, "could be a title or a task")
  const [, secondHeading] = all.filter(({ kind }) => kind === "heading")
  if (!isList && secondHeading && body.some(({ text }) => text.endsWith(".")))
    throw unclear(secondHeading, "could be a title or a task")
  return {
    tasks: entries.flatMap((entry) => (entry.isDone ? [] : textOf(entry) || [])),
    skipped: [...(leadIn ? [leadIn.text] : []), ...entries.flatMap(({ first, isDone }) => (isDone ? first.words : []))],
  }
}

function entriesOf(lines: Line[], margin: number, isList: boolean): Entry[] {
  const entries: Entry[] = []
  let current: Entry | undefined
  let isInDone = false

  function goesOn({ first }: Entry, line: Line, above: Line): boolean {
    if (line.kind === "blank" || line.kind === "code" || line.indent > margin) return true
    if (above.kind === "blank" || line.kind === "heading" || line.kind === "rule") return false
    // Bullets just below a numbered item are its details, and in Markdown so is any plain line.
    if (isList) return line.kind === "prose" ? !endsOnColon(line) : line.kind === "bullet" && first.kind === "numbered"
    return (
      above.text.length >= WRAPPED_CHARS &&
      !/[.!?)]$/.test(above.text) &&
      /^\p{Lu}/u.test(first.text) &&
      /^\p{Ll}/u.test(line.text)
    )
  }

  for (const [index, line] of lines.entries()) {
    if (current && goesOn(current, line, lines[index - 1] ?? line)) current.rest.push(line)
    else if (line.kind === "heading" || line.kind === "rule") {
      current = undefined
      if (line.kind === "heading") isInDone = DONE_SECTION.test(line.text)
    } else if (isItem(line) || (line.kind === "prose" && !isList))
      entries.push((current = { first: line, rest: [], isDone: isInDone || line.isDone }))
    else if (line.kind !== "blank") throw unclear(line, "is no item of the list, and no part of one")
  }
  return entries
}

function textOf({ first, rest }: Entry): string {
  const inset = rest.reduce((least, { indent, text }) => (text ? Math.min(least, indent) : least), Infinity)
  return [first.words, ...rest.map(({ indent, text }) => text && " ".repeat(indent - inset) + text)].join("\n").trim()
}
