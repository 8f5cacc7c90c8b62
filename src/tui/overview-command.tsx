// `/companion`: shows the report, and passes what the user does in it to the session's own project.
import { createSignal } from "solid-js"
import type { Asked, InboxAction } from "../protocol/inbox.ts"
import { line, type Target } from "../report/index.ts"
import { askUser } from "./answer-dialogs.ts"
import { OverviewDialog, type Selection } from "./components/overview.tsx"
import type { Connection } from "./connection.ts"
import type { TuiHost } from "./host.ts"
import { overviewLines } from "./overview-lines.ts"
import type { Notice } from "./switch-commands.ts"

const DONE: Record<InboxAction["kind"], string> = {
  answer: "Your answer is sent.",
  overrule: "Your answer is sent.",
  "go-on": "It is told to go on.",
  dismiss: "Dismissed.",
}

const NO_REPLY = "The plugin did not answer in that session's folder, so this may not have gone through."
const NO_TEXT = "The question's text is not stored, and its session no longer shows it. Open the session to answer."

export function createOverviewCommand(host: TuiHost, server: Connection) {
  let isOfAllProjects = false
  /** It stays through an answer's dialogs. */
  const [selection, select] = createSignal<Selection>({ index: 0 })
  const [notice, setNotice] = createSignal<Notice>()
  let isBusy = false
  let isShown = false

  function lines(width: number) {
    const overview = server.overview()
    if (!overview) return [line("Reading the record...", "muted")]
    if (typeof overview !== "string") return overviewLines(overview, server.state(), width)
    return [line(overview, "error"), line("To read the record now, run: companion report", "muted")]
  }

  function seenAt(): number {
    const overview = server.overview()
    return typeof overview === "object" ? overview.at : 0
  }

  /** A dialog hides a toast, so this stands in the dialog while that is open. */
  function tell(message: string, failed: boolean): void {
    if (isShown) setNotice({ message, failed })
    else host.toast({ title: "Companion", message, variant: failed ? "warning" : "info" })
  }

  async function act({ directory }: Target, action: InboxAction): Promise<void> {
    setNotice({ message: "Sending...", failed: false })
    const reply = await server.askProject(directory, { type: "act", action })
    const problem = reply?.type === "acted" ? reply.problem : NO_REPLY
    tell(problem ?? DONE[action.kind], problem !== undefined)
    if (isShown) await server.loadOverview(isOfAllProjects, true)
  }

  async function answer(target: Target): Promise<void> {
    const { sessionId, directory, question } = target
    if (!question) return
    const { questionId, action, steps: stored } = question
    const isOverruling = action === "answered"
    const read = isOverruling
      ? undefined
      : await server.askProject(directory, { type: "read-question", sessionId, questionId })
    if (!isOverruling && !read) return tell(NO_REPLY, true)
    const asked: Asked[] =
      (read?.type === "question-read" && read.asked) ||
      stored.map(({ text, options, picked }) => ({
        text,
        options: options.map((label) => ({ label, description: "" })),
        multiple: picked.length > 1,
      }))
    if (asked.length === 0 || asked.some(({ text }) => !text)) return tell(NO_TEXT, true)
    // The user has left meanwhile.
    if (!isShown) return

    const steps = []
    for (const [index, each] of asked.entries()) {
      const picked = isOverruling ? (stored[index]?.picked ?? []) : []
      const title = `${isOverruling ? "Overrule" : "Answer"}${asked.length > 1 ? ` ${index + 1} of ${asked.length}` : ""}`
      const answers = await askUser(
        host,
        title,
        each,
        isOverruling ? `The timer chose: ${picked.join(", ")}` : undefined,
      )
      if (!answers) return show()
      if (answers.toSorted().join("\n") !== picked.toSorted().join("\n"))
        steps.push({ header: each.header, text: each.text, picked, answers })
    }
    show()
    if (steps.length === 0) return tell("That is what the timer chose, so nothing was sent.", false)
    await act(target, { kind: isOverruling ? "overrule" : "answer", sessionId, questionId, steps })
  }

  /** A second key press must not act on a list that is about to change. */
  const oneAtATime = (work: (target: Target) => Promise<void>) => (target: Target) => {
    if (isBusy) return
    isBusy = true
    void work(target).finally(() => (isBusy = false))
  }

  function show(): void {
    host.openDialog(() => {
      isShown = true
      return (
        <OverviewDialog
          renderer={host.renderer}
          palette={host.palette}
          bindKeys={host.bindKeys}
          lines={lines}
          notice={notice()}
          selection={selection()}
          onSelect={select}
          onOpen={({ sessionId }) => host.openSession(sessionId)}
          onAnswer={oneAtATime(answer)}
          onGoOn={oneAtATime((target) =>
            act(target, { kind: "go-on", sessionId: target.sessionId, since: target.restsSince ?? 0 }),
          )}
          onDismiss={oneAtATime((target) =>
            act(target, { kind: "dismiss", sessionId: target.sessionId, seenAt: seenAt() }),
          )}
          onToggleProjects={() => load(!isOfAllProjects)}
          onGone={() => (isShown = false)}
        />
      )
    })
  }

  function load(wantsAllProjects: boolean): void {
    isOfAllProjects = wantsAllProjects
    select({ index: 0 })
    setNotice(undefined)
    void server.loadOverview(isOfAllProjects)
  }

  return function open(): void {
    load(false)
    show()
  }
}
