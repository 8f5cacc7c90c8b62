// `/companion-away`: switches first, and then shows what the night will have. Its dialog gets out of the way by itself.
import type { KeyEvent } from "@opentui/core"
import { createEffect, onCleanup } from "solid-js"
import type { AwaySummary } from "../protocol/away-summary.ts"
import { terminalSafe } from "../support/text.ts"
import { ChoiceDialog, type Choice } from "./components/choice-dialog.tsx"
import type { Connection, Received } from "./connection.ts"
import type { TuiHost } from "./host.ts"
import { type Notice, setAway } from "./switch-commands.ts"

/** Whoever has walked off must not leave the session behind a dialog. */
const CLOSE_AFTER_MS = 30_000
const NO_SUMMARY: AwaySummary = {
  facts: [{ text: "To see the check, the budget and where a call would go, run: companion doctor", isGap: true }],
  offers: [],
  isRemembered: false,
}

/** `questionIds` gives the questions on the screen. Call inside a Solid root. */
export function createAwayCommand(
  host: TuiHost,
  server: Connection,
  questionIds: () => string[],
  tell: (notice: Notice) => void,
) {
  const { renderer } = host
  let shown: { editor: typeof renderer.currentFocusedEditor; timer: NodeJS.Timeout } | undefined
  let knownQuestions: string[] = []
  const hasNewQuestion = () => questionIds().some((id) => !knownQuestions.includes(id))
  const close = () => shown && host.closeDialog()
  const set = (on: boolean, check?: string | null) => setAway(server, on, check)

  createEffect(() => hasNewQuestion() && close())

  /** Someone who types on or pastes is writing to the agent, and must lose no letter to the dialog. */
  function returnToPrompt(): void {
    const editor = shown?.editor
    close()
    if (editor && !editor.isDestroyed) editor.focus()
  }
  function onKey({ sequence, ctrl, meta }: KeyEvent): void {
    shown?.timer.refresh()
    if (!ctrl && !meta && /^\P{C}+$/u.test(sequence)) returnToPrompt()
  }
  renderer.keyInput.prependListener("keypress", onKey)
  renderer.keyInput.prependListener("paste", returnToPrompt)
  onCleanup(() => {
    renderer.keyInput.off("keypress", onKey)
    renderer.keyInput.off("paste", returnToPrompt)
  })

  function open(title: string, { facts, offers, isRemembered }: AwaySummary, { text }: Received, keepOn: () => void) {
    const choices: Choice[] = [
      { title: text.keepAwayOn, run: keepOn },
      { title: text.switchAwayOff, run: () => void set(false).then(tell) },
      ...offers.map(({ command, source }) => ({
        title: `${text.useCheck} (${source}): ${command}`,
        run: () => void switchOn(command),
      })),
      ...(isRemembered ? [{ title: text.forgetCheck, run: () => void switchOn(null) }] : []),
    ]
    const editor = renderer.currentFocusedEditor
    host.openDialog(() => {
      const own = { editor, timer: setTimeout(close, CLOSE_AFTER_MS).unref() }
      shown = own
      return (
        <ChoiceDialog
          renderer={renderer}
          palette={host.palette}
          bindKeys={host.bindKeys}
          title={terminalSafe(title)}
          facts={facts}
          choices={choices}
          onChosen={(choice) => {
            close()
            choice.run()
          }}
          onGone={() => {
            clearTimeout(own.timer)
            if (shown === own) shown = undefined
          }}
        />
      )
    })
  }

  async function switchOn(check?: string | null): Promise<void> {
    const state = await server.awaitState()
    const draft = renderer.currentFocusedEditor?.plainText
    const notice = await set(true, check)
    if (notice.failed || typeof state === "string") return tell(notice)
    const summary = (await server.awaySummary()) ?? NO_SUMMARY
    const written = renderer.currentFocusedEditor?.plainText
    // The screen has other work by now.
    if (hasNewQuestion() || (written && written !== draft)) return tell(notice)
    open(notice.message, summary, state, () => {})
  }

  return {
    /** While this is true, a key is meant for the dialog, and does not show that a person is in the session. */
    isOpen: () => shown !== undefined,
    async run(word?: string): Promise<void> {
      const state = await server.awaitState()
      if (typeof state === "string") return tell({ message: state, failed: true })
      knownQuestions = questionIds()
      if (word === "off") return tell(await set(false))
      if (word || !state.switches.away) return switchOn()
      // Someone who starts a second task types the same command again, and must not end the night for both.
      const summary = (await server.awaySummary()) ?? NO_SUMMARY
      open(state.text.awayAlreadyOn, summary, state, () => void set(true).then(tell))
    },
  }
}
