// The scrollable view that `/companion` opens.
import type { CliRenderer, ScrollBoxRenderable } from "@opentui/core"
import { createSignal, For, onCleanup } from "solid-js"
import type { Line } from "../../report/index.ts"
import type { TuiHost } from "../host.ts"

/** The width of the hosts' widest dialog, and the columns taken by its margins, our padding and the scroll bar. */
const DIALOG_COLUMNS = 116
const SPARE_COLUMNS = 8
/** A dialog starts a quarter of the way down the screen. */
const SHARE_OF_ROWS = 0.75
const SPARE_ROWS = 5

interface Props extends Pick<TuiHost, "palette" | "bindKeys"> {
  renderer: CliRenderer
  lines(width: number): Line[]
}

export function OverviewDialog(props: Props) {
  const { renderer } = props
  const measure = () => ({ columns: renderer.width, rows: renderer.height })
  const [screen, setScreen] = createSignal(measure())
  const resized = () => setScreen(measure())
  renderer.on("resize", resized)
  onCleanup(() => renderer.off("resize", resized))

  const height = () => Math.max(3, Math.floor(screen().rows * SHARE_OF_ROWS) - SPARE_ROWS)
  let scroller: ScrollBoxRenderable | undefined
  // Take these keys over from the host, which has other uses for them. PageDown would close the dialog.
  props.bindKeys({
    up: () => scroller?.scrollBy(-1),
    down: () => scroller?.scrollBy(1),
    pageup: () => scroller?.scrollBy(1 - height()),
    pagedown: () => scroller?.scrollBy(height() - 1),
    home: () => scroller?.scrollTo(0),
    end: () => scroller?.scrollTo(scroller.scrollHeight),
  })

  return (
    <box paddingLeft={2} paddingRight={2} paddingBottom={1} gap={1}>
      <box flexDirection="row" justifyContent="space-between">
        <text fg={props.palette().text}>
          <b>Companion</b>
        </text>
        <text fg={props.palette().muted}>↑↓ scroll · esc close</text>
      </box>
      <scrollbox ref={(box) => (scroller = box)} height={height()} focused>
        <For each={props.lines(Math.min(screen().columns, DIALOG_COLUMNS) - SPARE_COLUMNS)}>
          {({ text, tone, indent }) => (
            <box paddingLeft={indent} flexShrink={0}>
              <text fg={props.palette()[tone === "heading" ? "info" : tone]} wrapMode="word">
                {tone === "heading" ? <b>{text}</b> : text || " "}
              </text>
            </box>
          )}
        </For>
      </scrollbox>
    </box>
  )
}
