// The scrollable view that `/companion` opens. Its keys act on the selected entry.
import type { CliRenderer, ScrollBoxRenderable } from "@opentui/core"
import { createEffect, createMemo, Index, on, onCleanup, Show } from "solid-js"
import type { Line, Target } from "../../report/index.ts"
import { terminalSafe } from "../../support/text.ts"
import { dialogRoom } from "../dialog-room.ts"
import type { TuiHost } from "../host.ts"
import type { Notice } from "../switch-commands.ts"

const KEY_REPEAT_MS = 700
const LAYOUT_MS = 100

/** Once its entry has gone, as after a dismissal, the one that has moved up is selected. */
export interface Selection {
  key?: string
  index: number
}

interface Props
  extends
    Pick<TuiHost, "palette" | "bindKeys">,
    Record<"onOpen" | "onAnswer" | "onGoOn" | "onDismiss", (target: Target) => void> {
  renderer: CliRenderer
  lines(width: number): Line[]
  /** What became of the last key. */
  notice: Notice | undefined
  selection: Selection
  onSelect(selection: Selection): void
  onToggleProjects(): void
  onGone(): void
}

export function OverviewDialog(props: Props) {
  const room = dialogRoom(props.renderer)
  const height = () =>
    Math.max(1, room.height() - (props.notice ? Math.ceil(props.notice.message.length / room.width()) : 0))
  let scroller: ScrollBoxRenderable | undefined
  const lines = createMemo(() => props.lines(room.width()))
  const targets = createMemo(() => [...new Set(lines().flatMap(({ target }) => target ?? []))])
  const selected = createMemo(
    () =>
      targets().find(({ key }) => key === props.selection.key) ?? targets()[props.selection.index] ?? targets().at(-1),
  )
  const select = (target: Target) => props.onSelect({ key: target.key, index: targets().indexOf(target) })
  onCleanup(props.onGone)

  /** An entry's rows, counted from the top of the text. */
  function rowsOf(target: Target | undefined) {
    const boxes = scroller?.content.getChildren().filter((_, index) => lines()[index]?.target === target) ?? []
    const [first, last] = [boxes[0], boxes.at(-1)]
    const top = scroller?.content.y ?? 0
    return target && first && last ? { from: first.y - top, to: last.y + last.height - top } : undefined
  }

  function isInView(target: Target | undefined): boolean {
    const rows = rowsOf(target)
    const top = scroller?.scrollTop ?? 0
    return rows !== undefined && rows.to > top && rows.from < top + height()
  }

  /** The arrows move through the entries, once the selected one has been read to its end. Otherwise they scroll. */
  function move(by: 1 | -1): void {
    const current = selected()
    const next = current && targets()[targets().indexOf(current) + by]
    const top = scroller?.scrollTop ?? 0
    if (!next || !isInView(current) || (by === 1 && (rowsOf(current)?.to ?? 0) > top + height())) return page(top + by)
    select(next)
    reveal()
  }

  function reveal(): void {
    const { from = 0, to = 0 } = rowsOf(selected()) ?? {}
    scroller?.scrollTo(Math.min(from, Math.max(scroller.scrollTop, to - height())))
  }

  // New lines have their places only once they are drawn.
  createEffect(
    on(lines, () => {
      const timer = setTimeout(() => props.selection.key !== undefined && !isInView(selected()) && reveal(), LAYOUT_MS)
      onCleanup(() => clearTimeout(timer))
    }),
  )

  /** After scrolling, an entry that is in view is selected. */
  function page(to: number): void {
    scroller?.scrollTo(to)
    const first = isInView(selected()) ? undefined : targets().find(isInView)
    if (first) select(first)
  }

  const actions = createMemo(() => {
    const { question, restsSince, canDismiss } = selected() ?? {}
    return [
      { key: "return", hint: "enter open", run: props.onOpen, isOffered: selected() !== undefined },
      { key: "a", hint: "a answer", run: props.onAnswer, isOffered: question?.action === "deferred" },
      { key: "o", hint: "o overrule", run: props.onAnswer, isOffered: question?.action === "answered" },
      { key: "g", hint: "g go on", run: props.onGoOn, isOffered: restsSince !== undefined },
      { key: "d", hint: "d dismiss", run: props.onDismiss, isOffered: canDismiss === true },
    ]
  })

  let last = { key: "", at: 0 }
  function press(key: string): void {
    // A key that is held down must not go through the whole list.
    const isRepeat = key === last.key && performance.now() - last.at < KEY_REPEAT_MS
    last = { key, at: performance.now() }
    if (isRepeat) return
    const [target, action] = [selected(), actions().find((each) => each.key === key)]
    if (target && action?.isOffered && isInView(target)) action.run(target)
  }

  // Take these keys over from the host, which has other uses for them. PageDown would close the dialog.
  props.bindKeys({
    up: () => move(-1),
    down: () => move(1),
    pageup: () => page((scroller?.scrollTop ?? 0) + 1 - height()),
    pagedown: () => page((scroller?.scrollTop ?? 0) + height() - 1),
    home() {
      props.onSelect({ index: 0 })
      scroller?.scrollTo(0)
    },
    end: () => page(scroller?.scrollHeight ?? 0),
    p() {
      scroller?.scrollTo(0)
      props.onToggleProjects()
    },
    ...Object.fromEntries(actions().map(({ key }) => [key, () => press(key)])),
  })

  const colourOf = ({ tone }: Line) => props.palette()[tone === "heading" ? "info" : tone]

  const hints = () => [
    selected() ? "↑↓ select" : "↑↓ scroll",
    ...actions().flatMap(({ hint, isOffered }) => (isOffered ? hint : [])),
    "p projects",
    "esc close",
  ]

  return (
    <box paddingLeft={2} paddingRight={2} paddingBottom={1} gap={1}>
      <box flexShrink={0}>
        <box flexDirection="row" justifyContent="space-between" columnGap={2}>
          <text fg={props.palette().text} flexShrink={0}>
            <b>Companion</b>
          </text>
          <text fg={props.palette().muted} wrapMode="word">
            {hints().join(" · ")}
          </text>
        </box>
        <Show when={props.notice}>
          {(notice: () => Notice) => (
            <text fg={props.palette()[notice().failed ? "error" : "success"]} wrapMode="word">
              {terminalSafe(notice().message)}
            </text>
          )}
        </Show>
      </box>
      <scrollbox ref={(box) => (scroller = box)} height={height()} focused>
        {/* By position, so that reading the report again reuses the rows. */}
        <Index each={lines()}>
          {(line: () => Line) => (
            <box flexDirection="row" flexShrink={0}>
              <Show when={line().target}>
                <text fg={props.palette().info} width={2} flexShrink={0}>
                  {line().target === selected() ? "▌" : " "}
                </text>
              </Show>
              <box paddingLeft={line().indent} flexGrow={1} flexBasis={0}>
                <text fg={colourOf(line())} wrapMode="word">
                  {line().tone === "heading" ? <b>{line().text}</b> : line().text || " "}
                </text>
              </box>
            </box>
          )}
        </Index>
      </scrollbox>
    </box>
  )
}
