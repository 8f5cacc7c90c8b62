// The TUI half, on either host: it shows the server's state, and tells the server when a person is there.
import { createEffect, createMemo, onCleanup, Show } from "solid-js"
import { terminalSafe } from "../support/text.ts"
import { createAwayCommand } from "./away-command.tsx"
import { Panels } from "./components/panels.tsx"
import { connect } from "./connection.ts"
import { type Indicator, indicatorOf } from "./indicator.ts"
import { createInputReports } from "./input-reports.ts"
import { createOverviewCommand } from "./overview-command.tsx"
import { hiddenPromptContent, panelContent } from "./panel-content.ts"
import { watchPresence } from "./presence.ts"
import { createQueueCommand } from "./queue-command.ts"
import { OTHER_BUILD } from "./server-faults.ts"
import { type Notice, setPause } from "./switch-commands.ts"
import { runTypedCommands } from "./typed-commands.ts"
import type { Command, TuiHost } from "./host.ts"

/** Hosts show one question at a time, and further panels would push it off the screen. */
const MAX_PANELS = 2
const WARNING_MS = 15_000

/** Call inside a Solid root. Disposing of the root stops everything. */
export function startTui(host: TuiHost) {
  const server = connect(host)
  const inform = (message: string) => host.toast({ title: "Companion", message, variant: "info" })
  const warn = (message: string) =>
    host.toast({ title: "Companion", message, variant: "warning", duration: WARNING_MS })
  const tell = ({ message, failed }: Notice) => (failed ? warn : inform)(message)

  // A subagent's question is asked on its parent's screen.
  const onScreen = (sessionId: string | undefined): boolean =>
    sessionId !== undefined && (sessionId === host.viewedSession() || onScreen(host.parentOf(sessionId)))
  const panels = createMemo(() => server.state()?.panels.filter(({ sessionId }) => onScreen(sessionId)) ?? [])

  // Made before `watchPresence`, whose listener then runs first, and so sees the dialog that a key is about to close.
  const awayCommand = createAwayCommand(host, server, () => panels().map(({ id }) => id), tell)

  // Input can come before the panel does: at start-up, or while the channel is down. So the latest input is kept, and
  // holds each question that turns out to have been open on that screen by then.
  let lastInput: { at: number; session: string | undefined; beforeState: boolean } | undefined
  function holdAfterInput() {
    const state = server.state()
    const shown = panels()
    if (!state || !lastInput) return
    const { at, session, beforeState } = lastInput
    lastInput.beforeState = false
    for (const { id, state: kind, openForMs } of shown) {
      const wasOpen = session === host.viewedSession() && state.receivedAt - openForMs <= at
      if (kind !== "UNCLASSIFIED" && (wasOpen || beforeState)) server.hold(id)
    }
  }
  createEffect(holdAfterInput)
  const inputReports = createInputReports((sessionId) => void server.request({ type: "input", sessionId }))
  onCleanup(inputReports.stop)
  onCleanup(
    watchPresence(host.renderer, () => {
      if (awayCommand.isOpen()) return
      const session = host.viewedSession()
      lastInput = { at: performance.now(), session, beforeState: !server.state() }
      holdAfterInput()
      const state = server.state()
      if (session !== undefined && (state?.wantsInput || state?.switches.away)) inputReports.touched(session)
      server.refreshIfStale()
    }),
  )

  const contents = createMemo(() => {
    const state = server.state()
    if (!state) return []
    const viewed = host.viewedSession() ?? ""
    const hidden = state.subagentPrompts.filter(
      ({ sessionId, ancestors }) =>
        !host.showsPromptsAt(ancestors.length) && [sessionId, ...ancestors].includes(viewed),
    )
    return [
      ...panels().map((panel) =>
        panelContent(panel, state.text, panel.state !== "UNCLASSIFIED" && host.missed(panel), state.receivedAt),
      ),
      ...hidden.map((prompt) => hiddenPromptContent(prompt, state.text)),
    ].slice(0, MAX_PANELS)
  })
  host.besideQuestion(() => (
    <box flexShrink={0}>
      <Show when={contents().length > 0}>
        <Panels contents={contents()} renderer={host.renderer} palette={host.palette()} />
      </Show>
    </box>
  ))

  const arrived = createMemo(() => ({ state: server.state(), at: Date.now() }))
  const indicator = createMemo(() => {
    const { state, at } = arrived()
    return state && indicatorOf(state, at, host.viewedSession())
  })
  host.onEveryScreen(() => (
    <box flexShrink={0}>
      <Show when={indicator()}>
        {(shown: () => Indicator) => (
          // The background hides a question that is too tall, which would show between the words.
          <box backgroundColor={host.palette().background} alignSelf="flex-start">
            <text fg={host.palette()[shown().color]} height={1} wrapMode="none">
              <b>{shown().text}</b>
            </text>
          </box>
        )}
      </Show>
    </box>
  ))

  const told = new Set<string>()
  createEffect(() => {
    const problems = [...(server.isOtherBuild() ? [OTHER_BUILD] : []), ...(server.state()?.problems ?? [])]
    const news = problems.filter((problem) => !told.has(problem))
    for (const problem of news) told.add(problem)
    // One toast, since a second would replace the first.
    if (news.length > 0) warn(summarise(news))
  })

  const queueCommand = createQueueCommand(host, server, tell)
  const commands: Command[] = [
    {
      name: "companion",
      title: "What happened while you were away",
      takes: [],
      run: createOverviewCommand(host, server),
    },
    {
      name: "companion-pause",
      title: "Pause or resume automatic answers",
      takes: ["on", "off"],
      run: (word) => void setPause(server, word === undefined ? undefined : word === "on").then(tell),
    },
    {
      name: "companion-away",
      title: "Switch away mode on or off",
      takes: ["on", "off"],
      run: (word) => void awayCommand.run(word),
    },
    {
      name: "companion-queue",
      title: "Queue tasks for away mode",
      takes: [],
      run: () => void queueCommand.open(),
      runWithText: queueCommand.add,
    },
  ]
  host.addCommands(commands)
  onCleanup(runTypedCommands(host.renderer, commands, warn))
}

const MAX_TOASTED = 3

function summarise(problems: string[]): string {
  const rest = problems.length - MAX_TOASTED
  const lines = problems.slice(0, MAX_TOASTED).map(terminalSafe)
  return [...lines, ...(rest > 0 ? [`${rest} more are in companion.log.`] : [])].join("\n\n")
}
