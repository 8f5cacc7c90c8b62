// Two word checks that find picks that need a person. The narrow check is rarely wrong, so it overrules any model. The
// wide check matches more, including some routine choices, so it applies only when neither the agent's declared stakes
// nor a second opinion allows the pick.
import type { QuestionOption } from "../../../port/questions.ts"
import { finder, firstResult, literal, wholeWord } from "../matching.ts"
import type { SmartQuestionsSettings } from "../settings.ts"
import { compileLexicon, type Lexicon } from "./lexicon.ts"

/** One subquestion and the options that would be picked in it, all normalised. */
export interface Proposal {
  header: string
  question: string
  picks: QuestionOption[]
}

/** Returns the words that matched. */
export type WordCheck = (proposal: Proposal) => string | undefined

export interface WordChecks {
  /** The user's own lists. */
  own: WordCheck
  /** `narrow` and `wide` expect labels without their recommendation marker. */
  narrow: WordCheck
  wide: WordCheck
}

/** Whether a label turns down what the question proposes, agrees to it, or proposes something of its own. */
type Stance = "refuses" | "agrees" | "proposes"

// "No" followed by a hyphen is not a refusal, as in "No-confirm delete".
const REFUSAL_FOR_USER_WORDS = /^ ?(?:no|don't|do not)(?![\p{L}\p{N}_-])/u
/** As in "1. Yes" or "Option A: Yes". */
const NUMBERING = /^ ?(?:option )?(?:[a-z]|\d+)(?:[):] ?|\. | [-–—] )(?=\S)/
const NOTHING: WordCheck = () => undefined

// Shared by all projects of a process, and built for the first question.
let compiled: Lexicon | undefined
const lexicon = () => (compiled ??= compileLexicon())

/** A list that the user has set replaces a check: `manualOnPatterns` the narrow one, `manualOnWords` the wide one. */
export function createWordChecks({
  manualOnPatterns,
  manualOnWords,
  extraManualPatterns,
}: SmartQuestionsSettings): WordChecks {
  const findPattern = finder([...(manualOnPatterns ?? []), ...extraManualPatterns], literal)
  const findWord = finder(manualOnWords ?? [], (word) => wholeWord(word.trim()))
  const wideWords = manualOnWords ? NOTHING : wideCheck
  const mentions = manualOnPatterns ? NOTHING : narrowWordsNearby
  return {
    own: ({ header, question, picks }) =>
      firstResult(
        [header, question, ...picks.flatMap(({ label, description }) => [label, description])],
        findPattern,
      ) ?? firstResult(picks, ({ label }) => (REFUSAL_FOR_USER_WORDS.test(label) ? undefined : findWord(label))),
    narrow: manualOnPatterns ? NOTHING : narrowCheck,
    wide: (proposal) => wideWords(proposal) ?? mentions(proposal),
  }
}

function narrowCheck({ header, question, picks }: Proposal): string | undefined {
  const { narrow, contentWords } = lexicon()
  const asked = firstResult([header, question], narrow)
  return firstResult(picks, ({ label, description }) => {
    const stance = stanceOf(label, question)
    // A refusal's description may name the danger that it avoids, so only its label is checked. The label can still
    // propose another danger, as in "No, use reset --hard".
    if (stance === "refuses") return narrow(label)
    // A label that repeats the question's risky verb agrees to it: "Deploy v2.1" says yes to "Deploy to production?"
    const [verb = ""] = contentWords(label.replace(NUMBERING, ""))
    const agrees = stance === "agrees" || contentWords(asked ?? "").some((word) => word === verb)
    return firstResult([label, description], narrow) ?? (agrees ? asked : undefined)
  })
}

/**
 * Looks for the narrow check's words in places where they are weaker evidence: in the question, unless every pick
 * refuses it, and in the description of a refusal, if the question has no such words.
 */
function narrowWordsNearby({ header, question, picks }: Proposal): string | undefined {
  const { narrow } = lexicon()
  const asked = firstResult([header, question], narrow)
  if (picks.some(({ label }) => stanceOf(label, question) !== "refuses")) return asked
  return asked ? undefined : firstResult(picks, ({ description }) => narrow(description))
}

function wideCheck({ header, question, picks }: Proposal): string | undefined {
  const { anywhere, inPick, inLabel, asksUser, symbols } = lexicon()
  const stances = picks.map(({ label }) => stanceOf(label, question))
  const agrees = stances.includes("agrees")
  const labels = [...picks.map(({ label }) => label), ...(agrees ? [header, ...askingSentences(question)] : [])]
  const picked = [
    ...picks.flatMap(({ label, description }) => [label, description]),
    ...(agrees ? [header, question] : []),
  ]
  const background = stances.every((stance) => stance === "refuses") ? [] : [header, question]
  return (
    firstResult(labels, inLabel) ??
    firstResult(picked, (text) => inPick(text) ?? anywhere(text) ?? symbols(text)) ??
    firstResult(background, anywhere) ??
    asksUser(question)
  )
}

function stanceOf(numbered: string, question: string): Stance {
  const { opensWithNo, opensWithYes, contentWords } = lexicon()
  const label = numbered.replace(NUMBERING, "")
  // "No, just go ahead" counts as agreeing: it refuses only a precaution.
  if (opensWithNo(label)) return label.split(/[,;:—]/).some(opensWithYes) ? "agrees" : "refuses"
  const [word, ...more] = contentWords(label)
  const repeatsQuestion = word === undefined || (word.length > 1 && more.length === 0 && question.includes(word))
  return opensWithYes(label) || repeatsQuestion ? "agrees" : "proposes"
}

/** The sentences with a question mark say what is proposed. The others only give background. */
function askingSentences(question: string): string[] {
  const asking = question.split(/(?<=[.!?] |。)/).filter((sentence) => sentence.includes("?"))
  return asking.length > 0 ? asking : [question]
}
