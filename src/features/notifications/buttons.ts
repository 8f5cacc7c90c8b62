// Gives a single-choice question its buttons, and answers it when one is tapped.
import { randomBytes } from "node:crypto"
import type { FeatureContext } from "../../core/index.ts"
import { type Button, PermanentFailure, type Taps } from "../../destinations/index.ts"
import { TEXT_PREFIX } from "../../port/plugin.ts"
import type { OpenQuestion, Reply } from "../../port/questions.ts"
import { excerpt } from "../../support/text.ts"
import type { Compose } from "./compose.ts"
import type { DueCall } from "./calls.ts"
import { listenForTaps } from "./taps.ts"
import { wholeOptionLine, type Wording } from "./wording.ts"

/** The most that ntfy takes. */
const MAX_BUTTONS = 3
/** A phone's push service cuts a message with buttons after about 950 bytes, and keeps the buttons. */
const BYTES_ON_A_PHONE = 900

interface Parts {
  compose: Compose
  wording: Wording
  causeOf(error: unknown): string
  /** Called when taps have not got through for a while. */
  onFailing(error: unknown): void
}

export function createButtons(
  context: FeatureContext<unknown>,
  taps: Taps,
  { compose, wording, causeOf, onFailing }: Parts,
) {
  const { log, tellUser, shutdown } = context
  /** By the random value that its button sends. */
  const choices = new Map<string, { question: OpenQuestion; label: string }>()
  const offered = new WeakMap<DueCall, Button[]>()
  const answering = new Set<OpenQuestion>()
  let listening: AbortController | undefined

  /** The labels of the options that are shown whole. None if the question is not, or if two options look alike. */
  function labelsOf(call: DueCall): string[] {
    const [only, another] = call.question?.()?.subquestions ?? []
    if (!only || another || only.multiple || !wording.showsWhole(only)) return []
    const { options } = only
    if (new Set(options.map(({ label }) => wording.name(label)).filter(Boolean)).size < options.length) return []
    const onPhone = Buffer.from(compose([call]).message)
      .subarray(0, BYTES_ON_A_PHONE)
      .toString()
    const [, ...optionLines] = onPhone.split("\n")
    return options
      .slice(0, MAX_BUTTONS)
      .filter((option, index) => optionLines[index] === wholeOptionLine(option))
      .map(({ label }) => label)
  }

  async function onTap(value: string): Promise<void> {
    const { question, label } = choices.get(value) ?? {}
    if (!question || label === undefined || answering.has(question)) return
    choices.delete(value)
    answering.add(question)
    try {
      await question.reply(toReply(question, label))
    } catch (error) {
      log.warn("Answering from a notification failed", error)
      tellUser("OpenCode did not confirm an answer that you gave in a notification. Its question may still be open.")
    } finally {
      answering.delete(question)
    }
  }

  function register(question: OpenQuestion, call: DueCall): Button[] {
    const buttons = labelsOf(call).map((label) => {
      const value = randomBytes(16).toString("hex")
      choices.set(value, { question, label })
      return { label: wording.name(label), value }
    })
    if (!listening) {
      listening = new AbortController()
      const signal = AbortSignal.any([listening.signal, shutdown])
      void listenForTaps(taps, { onTap: (value) => void onTap(value), onFailing }, signal)
    }
    call.settled.addEventListener("abort", () => {
      for (const { value } of buttons) choices.delete(value)
      if (choices.size > 0) return
      listening?.abort()
      listening = undefined
    })
    return buttons
  }

  return {
    canAnswer: (call: DueCall) => labelsOf(call).length > 0,

    /** The same buttons each time. There are none if the server would refuse a tap. */
    async offer(call: DueCall): Promise<Button[] | undefined> {
      if (offered.has(call)) return offered.get(call)
      try {
        await taps.check(shutdown)
      } catch (error) {
        // Any other failure says nothing about a tap, and must not hold the question back.
        if (error instanceof PermanentFailure)
          return void tellUser(`Answer buttons do not work: ${causeOf(error)}. Try: companion notify --test`)
      }
      const question = call.question?.()
      if (question && !call.settled.aborted) offered.set(call, register(question, call))
      return offered.get(call)
    },
  }
}

function toReply({ subquestions: [asked] }: OpenQuestion, label: string): Reply {
  const [question, answer] = [asked?.text ?? "", label].map((text) => JSON.stringify(excerpt(text)))
  return {
    answers: [[label]],
    shownAnswers: [[`${label} [from a notification]`]],
    resultText: `${TEXT_PREFIX} The user chose this, with a button in a notification:\n- ${question}: ${answer}`,
  }
}
