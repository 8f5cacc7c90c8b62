// The scrollable view that `/companion` opens. Enter opens the selected session.
import type { CliRenderer, ScrollBoxRenderable } from "@opentui/core"
import { createMemo, createSignal, For, Show } from "solid-js"
import type { Line } from "../../report/index.ts"
import { dialogRoom } from "../dialog-room.ts"
import type { TuiHost } from "../host.ts"

interface Props extends Pick<TuiHost, "palette" | "bindKeys" | "openSession"> {
  renderer: CliRenderer
  lines(width: number): Line[]
}

export function OverviewDialog(props: Props) {
  const { width, height } = dialogRoom(props.renderer)
  let scroller: ScrollBoxRenderable | undefined
  const lines = createMemo(() => props.lines(width()))
  const sessions = createMemo(() => [...new Set(lines().flatMap(({ sessionId }) => sessionId ?? []))])
  const [position, setPosition] = createSignal(0)
  const selected = () => sessions()[position()]

  /** The selected session's rows, counted from the top of the text. */
  function selectedRows() {
    const boxes = scroller?.content.getChildren().filter((_, index) => lines()[index]?.sessionId === selected()) ?? []
    const [first, last] = [boxes[0], boxes.at(-1)]
    const top = scroller?.content.y ?? 0
    return selected() && first && last ? { from: first.y - top, to: last.y + last.height - top } : undefined
  }

  function isSelectedInView(): boolean {
    const rows = selectedRows()
    const top = scroller?.scrollTop ?? 0
    return rows !== undefined && rows.to > top && rows.from < top + height()
  }

  /** The arrows move through the sessions while those are in view, and otherwise scroll. */
  function move(by: 1 | -1): void {
    if (!isSelectedInView() || !sessions()[position() + by]) return scroller?.scrollBy(by)
    setPosition(position() + by)
    const { from = 0, to = 0 } = selectedRows() ?? {}
    scroller?.scrollTo(Math.min(from, Math.max(scroller.scrollTop, to - height())))
  }

  /** After paging, the first session that is in view is selected. */
  function page(to: number): void {
    scroller?.scrollTo(to)
    const before = position()
    if (!isSelectedInView() && !sessions().some((_, index) => (setPosition(index), isSelectedInView())))
      setPosition(before)
  }

  // Take these keys over from the host, which has other uses for them. PageDown would close the dialog.
  props.bindKeys({
    up: () => move(-1),
    down: () => move(1),
    pageup: () => page((scroller?.scrollTop ?? 0) + 1 - height()),
    pagedown: () => page((scroller?.scrollTop ?? 0) + height() - 1),
    home: () => page(0),
    end: () => page(scroller?.scrollHeight ?? 0),
    return() {
      const sessionId = selected()
      if (sessionId && isSelectedInView()) props.openSession(sessionId)
    },
  })

  return (
    <box paddingLeft={2} paddingRight={2} paddingBottom={1} gap={1}>
      <box flexDirection="row" justifyContent="space-between">
        <text fg={props.palette().text}>
          <b>Companion</b>
        </text>
        <text fg={props.palette().muted}>
          {sessions().length > 0 ? "↑↓ select · enter open" : "↑↓ scroll"} · esc close
        </text>
      </box>
      <scrollbox ref={(box) => (scroller = box)} height={height()} focused>
        <For each={lines()}>
          {({ text, tone, indent, sessionId }) => (
            <box flexDirection="row" flexShrink={0}>
              <Show when={sessionId}>
                <text fg={props.palette().info} width={2} flexShrink={0}>
                  {sessionId === selected() ? "▌" : " "}
                </text>
              </Show>
              <box paddingLeft={indent} flexGrow={1} flexBasis={0}>
                <text fg={props.palette()[tone === "heading" ? "info" : tone]} wrapMode="word">
                  {tone === "heading" ? <b>{text}</b> : text || " "}
                </text>
              </box>
            </box>
          )}
        </For>
      </scrollbox>
    </box>
  )
}
