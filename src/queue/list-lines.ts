// Splits a list of tasks into lines, and says what each is in Markdown's terms, as loosely as people type it.

const BULLET = /^(?:[-*+•◦▪‣·–—](?: +|$)|[•・]|-(?=[\p{L}[]))/u
const NUMBER = /^(?:(?:\(?\d{1,4}[.)）]-?|\d{1,4} ?[-–:])(?: +|$)|\d{1,4}[.)、）](?=\p{L}))/u
const BOX = /^(?:\[([ xX-]?)\](?: +|$)|([☐☑☒✅✔✓])\uFE0F? *)/u
const HEADING = /^#{1,6}(?: |$)|^(?:\*\*|__)[^*_]+(?:\*\*|__):?$/
const RULE = /^(?:[-*_=] ?){3,}$/
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/
const FRONT_MATTER = /^---\n[\w-]+:[^]{0,2000}?\n---(?=\n)/
const STRUCK_OUT = /^~~.+~~$/
// oxlint-disable-next-line no-control-regex -- They begin with Escape.
const COLOUR_CODES = /\x1b\[[\d;]*m/g
const CONFLICT = /^(?:<{7}|>{7}) /

export interface Line {
  number: number
  indent: number
  /** Without its indent. */
  text: string
  kind: "blank" | "code" | "heading" | "rule" | "bullet" | "numbered" | "prose"
  /** Without its bullet, number or box. */
  words: string
  isDone: boolean
}

function classify(text: string, isUnderlined: boolean): Pick<Line, "kind" | "words" | "isDone"> {
  if (!text || RULE.test(text)) return { kind: text ? "rule" : "blank", words: "", isDone: false }
  const [bullet, number] = [BULLET.exec(text)?.[0], NUMBER.exec(text)?.[0]]
  const unmarked = text.slice((bullet ?? number ?? "").length)
  const [box = "", mark = "", sign = "☐"] = BOX.exec(unmarked) ?? []
  const words = unmarked.slice(box.length)
  const kind = number ? "numbered" : bullet || box ? "bullet" : HEADING.test(text) || isUnderlined ? "heading" : "prose"
  return { kind, words, isDone: mark.trim() !== "" || sign !== "☐" || STRUCK_OUT.test(words) }
}

/** Throws for a text that is broken off or half merged. */
export function linesOf(source: string): Line[] {
  // Both come with a paste, from a web page or a terminal.
  const plain = source.replaceAll("\u00a0", " ").replace(COLOUR_CODES, "")
  const whole = plain.replace(/\r\n?|\u2028/g, "\n").replace(FRONT_MATTER, (found) => found.replace(/[^\n]/g, ""))
  const typed = whole.split("\n").map((raw) => raw.trimEnd())
  const raws = typed.every((raw) => !raw || raw.startsWith(">")) ? typed.map((raw) => raw.replace(/^> ?/, "")) : typed
  let fence: { mark: string; number: number } | undefined
  let isInComment = false

  const lines = raws.map((raw, index): Line => {
    const text = raw.trimStart()
    const place = { number: index + 1, indent: raw.slice(0, raw.length - text.length).replaceAll("\t", "    ").length }
    const mark = FENCE.exec(text)?.[0]
    if (fence || (mark && !isInComment)) {
      fence = fence ? (mark?.startsWith(fence.mark) ? undefined : fence) : { mark: mark ?? "", number: place.number }
      return { ...place, text, kind: "code", words: text, isDone: false }
    }
    if (CONFLICT.test(text)) throw new Error(`Line ${place.number} is the mark of a merge conflict.`)
    const isComment = isInComment || text.startsWith("<!--")
    isInComment = isComment && !text.includes("-->")
    // Notes apps put a tab or a wide space after a bullet.
    const tidy = isComment ? "" : text.replace(/(?<=^\S{1,5})[\t\u3000]/, " ")
    return { ...place, text: tidy, ...classify(tidy, /^={3,}$/.test(raws[index + 1] ?? "")) }
  })
  if (fence) throw new Error(`The block of code at line ${fence.number} is never closed.`)
  return lines
}
