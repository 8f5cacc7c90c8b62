// A dialog with some facts, such as what the night will have or a question, and a few choices.
import type { CliRenderer } from "@opentui/core"
import { createMemo, createSignal, For, onCleanup } from "solid-js"
import type { AwaySummary } from "../../protocol/away-summary.ts"
import { choiceRows, rowsInView } from "../choice-rows.ts"
import { dialogRoom } from "../dialog-room.ts"
import type { TuiHost } from "../host.ts"

export interface Choice {
  title: string
  run(): void
}

interface Props extends Pick<TuiHost, "palette" | "bindKeys"> {
  renderer: CliRenderer
  title: string
  facts: AwaySummary["facts"]
  choices: Choice[]
  /** The index of the choice that is selected first. */
  startAt?: number
  onChosen(choice: Choice): void
  /** Fired however the dialog goes, also when another takes its place. */
  onGone(): void
}

export function ChoiceDialog(props: Props) {
  const room = dialogRoom(props.renderer)
  const [selected, setSelected] = createSignal(props.startAt ?? 0)
  const titles = props.choices.map(({ title }) => title)
  const rows = createMemo(() => choiceRows(props.facts, titles, room.width()))
  const view = createMemo(() => rowsInView(rows(), selected(), room.height()))
  onCleanup(props.onGone)

  props.bindKeys({
    // No wrapping round, so that a stray Up cannot land on an offer.
    up: () => setSelected(Math.max(0, selected() - 1)),
    down: () => setSelected(Math.min(titles.length - 1, selected() + 1)),
    return() {
      const choice = props.choices[selected()]
      if (choice && view().isSelectedWhole) props.onChosen(choice)
    },
  })

  function hint(): string {
    if (!view().isSelectedWhole) return "too long for this window · esc close"
    return `↑↓ ${view().hasMore ? "more" : "select"} · enter choose · esc close`
  }

  return (
    <box paddingLeft={2} paddingRight={2} paddingBottom={1} gap={1}>
      <box flexDirection="row" justifyContent="space-between" height={1}>
        <text fg={props.palette().text} wrapMode="none" flexShrink={0}>
          <b>{props.title}</b>
        </text>
        <text fg={props.palette().muted} wrapMode="none" marginLeft={2}>
          {hint()}
        </text>
      </box>
      <box flexShrink={0}>
        <For each={view().rows}>
          {({ text, isGap, choice }) => (
            <text
              fg={props.palette()[choice === selected() ? "info" : isGap ? "warning" : "text"]}
              height={1}
              wrapMode="none"
            >
              {(choice === undefined ? "" : choice === selected() ? "▌ " : "  ") + text}
            </text>
          )}
        </For>
      </box>
    </box>
  )
}
