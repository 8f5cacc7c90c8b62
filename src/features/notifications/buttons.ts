// Gives a single-choice question its buttons, and answers it when one is tapped: in the host while it is open, and with a
// message once it is deferred.
import { randomBytes } from "node:crypto"
import { type FeatureContext, leftOpenBy } from "../../core/index.ts"
import { type Button, PermanentFailure, type Taps } from "../../destinations/index.ts"
import { TEXT_PREFIX } from "../../port/plugin.ts"
import type { OpenQuestion, Reply, Subquestion } from "../../port/questions.ts"
import { sha256 } from "../../support/builtins.ts"
import { excerpt } from "../../support/text.ts"
import type { CalledQuestion, DueCall } from "./calls.ts"
import type { Compose } from "./compose.ts"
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

interface Choice {
  question: CalledQuestion
  /** Of the option. */
  index: number
}

/** One button's value tells nothing of another's. */
const valueOf = (secret: string, index: number) => sha256(`${secret} ${index}`, "hex").slice(0, 32)

export function createButtons(
  context: FeatureContext<unknown>,
  taps: Taps,
  { compose, wording, causeOf, onFailing }: Parts,
) {
  const { host, roots, away, inbox, log, tellUser, shutdown } = context
  /** By the value that its button sends. */
  const choices = new Map<string, Choice>()
  const offered = new WeakMap<DueCall, Button[]>()
  const answering = new Set<string>()
  let listening: { since: number; stop: AbortController } | undefined
  let staysLoaded: AbortController | undefined

  function askedIn({ question }: DueCall): Subquestion[] {
    const kept = question?.deferred()?.subquestions ?? []
    return question?.open()?.subquestions ?? (kept.some(({ isAltered }) => isAltered) ? [] : kept)
  }

  /** The options that are shown whole. None if the question is not, or if two options look alike. */
  function optionsOf(call: DueCall): { label: string; index: number }[] {
    const [only, another] = askedIn(call)
    if (!only || another || only.multiple || !wording.showsWhole(only)) return []
    const { options } = only
    if (new Set(options.map(({ label }) => wording.name(label)).filter(Boolean)).size < options.length) return []
    const onPhone = Buffer.from(compose([call]).message)
      .subarray(0, BYTES_ON_A_PHONE)
      .toString()
    const [, ...optionLines] = onPhone.split("\n")
    return options
      .slice(0, MAX_BUTTONS)
      .flatMap((option, index) =>
        optionLines[index] === wholeOptionLine(option) ? { label: option.label, index } : [],
      )
  }

  /** False if its deferral was quicker. */
  async function answerOpen(open: OpenQuestion, index: number): Promise<boolean> {
    const label = open.subquestions[0]?.options[index]?.label
    if (label !== undefined) await open.reply(toReply(open, label))
    return leftOpenBy(await open.closedBy(), open.subquestions).length === 0
  }

  async function answerDeferred({ question, index }: Choice): Promise<void> {
    const { id: questionId, rootId } = question
    const { act, readQuestion } = await inbox()
    const [asked] = (await readQuestion(rootId, questionId)) ?? []
    if (!asked || !away.isOn()) return
    const label = asked.options[index]?.label
    const problem = label
      ? await act({
          kind: "answer",
          sessionId: rootId,
          questionId,
          steps: [{ header: asked.header, text: asked.text, answers: [label] }],
          isByButton: true,
        })
      : "Its text is not stored, and its session no longer shows it."
    if (!problem) return
    // The server hands over old taps at each new connection, and this one must not take effect hours later.
    question.note({ secret: "" })
    for (const [value, choice] of choices) if (choice.question.id === questionId) choices.delete(value)
    tellUser(
      `An answer that you gave in a notification did not go to its session, and its buttons are now off. ${problem}`,
    )
  }

  async function onTap(value: string): Promise<void> {
    const choice = choices.get(value)
    if (!choice || answering.has(choice.question.id)) return
    const { question, index } = choice
    const open = question.open()
    if (open) choices.delete(value)
    answering.add(question.id)
    try {
      if (!open || !(await answerOpen(open, index))) await answerDeferred(choice)
    } catch (error) {
      log.warn("Answering from a notification failed", error)
      tellUser("OpenCode did not confirm an answer that you gave in a notification. Its question may still be open.")
    } finally {
      answering.delete(question.id)
    }
  }

  function listen(since: number): void {
    if (listening && listening.since <= since) return
    listening?.stop.abort()
    listening = { since, stop: new AbortController() }
    const signal = AbortSignal.any([listening.stop.signal, shutdown])
    void listenForTaps(taps, since, { onTap: (value) => void onTap(value), onFailing }, signal)
  }

  /** An open question keeps its project loaded by itself. */
  function keepLoaded(): void {
    if (![...choices.values()].some(({ question }) => !question.open())) staysLoaded = void staysLoaded?.abort()
    else if (!staysLoaded)
      host.sessions.keepLoaded(AbortSignal.any([(staysLoaded = new AbortController()).signal, shutdown]))
  }
  // Later, since a question closes a moment after its need has changed.
  roots.onChange(() => queueMicrotask(keepLoaded))

  function register(call: DueCall, question: CalledQuestion, secret: string, indexes: number[], since: number): void {
    for (const index of indexes) choices.set(valueOf(secret, index), { question, index })
    listen(since)
    keepLoaded()
    call.settled.addEventListener("abort", () => {
      for (const index of indexes) choices.delete(valueOf(secret, index))
      keepLoaded()
      if (choices.size === 0) listening = void listening?.stop.abort()
    })
  }

  return {
    canAnswer: (call: DueCall) => optionsOf(call).length > 0,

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
      const { question } = call
      const options = optionsOf(call)
      if (!question || options.length === 0 || call.settled.aborted) return undefined
      const secret = question.kept()?.called.secret || randomBytes(16).toString("hex")
      question.note({ secret })
      register(
        call,
        question,
        secret,
        options.map(({ index }) => index),
        Date.now(),
      )
      offered.set(
        call,
        options.map(({ label, index }) => ({ label: wording.name(label), value: valueOf(secret, index) })),
      )
      return offered.get(call)
    },

    /**
     * For the buttons that an earlier instance sent. A tap from while no host ran counts too, if the server still has it.
     * By default ntfy keeps one for 12 hours.
     */
    resume(call: DueCall): void {
      const { question } = call
      const { at = 0, called } = question?.kept() ?? {}
      const indexes = Array.from({ length: MAX_BUTTONS }, (_, index) => index)
      if (question && called?.secret)
        register(call, question, called.secret, indexes, Math.max(at, away.situation().awaySince))
    },
  }
}

function toReply({ subquestions: [asked] }: OpenQuestion, label: string): Reply {
  const [question, answer] = [asked?.text ?? "", label].map((text) => JSON.stringify(excerpt(text)))
  return {
    answers: [[label]],
    shownAnswers: [[`${label} [from a notification]`]],
    resultText: `${TEXT_PREFIX} The user chose this, with a button in a notification:\n- ${question}: ${answer}`,
    isPersons: true,
  }
}
