// The box beside an open question.
import { createMemo, createSignal, For, onCleanup } from "solid-js"
import type { Panel } from "../../contracts/panel.ts"
import type { UiText } from "../../contracts/ui-text.ts"
import { panelContent } from "../panel-content.ts"
import type { Palette } from "../shell.ts"

const TICK_MS = 200

interface Props {
  panel: Panel
  /** When the panel's `remainingMs` was true, by `performance.now()`. */
  since: number
  text: UiText
  palette: Palette
}

export function QuestionPanel(props: Props) {
  const content = createMemo(() => panelContent(props.panel, props.text))
  const accent = () => props.palette[content().border]
  return (
    <box border borderStyle="rounded" borderColor={accent()} paddingLeft={1} paddingRight={1} flexShrink={0}>
      <text fg={accent()}>
        <b>{content().title}</b>
        {props.panel.state === "AUTO" && <Seconds until={props.since + props.panel.remainingMs} />}
      </text>
      <For each={content().lines}>
        {({ text, color, clip }) => (
          <text fg={props.palette[color]} wrapMode={clip ? "none" : "word"} truncate={clip}>
            {text}
          </text>
        )}
      </For>
    </box>
  )
}

function Seconds(props: { until: number }) {
  const [now, setNow] = createSignal(performance.now())
  const ticker = setInterval(() => setNow(performance.now()), TICK_MS).unref()
  onCleanup(() => clearInterval(ticker))
  const label = createMemo(() => ` ${Math.max(0, Math.ceil((props.until - now()) / 1000))}s`)
  return <b>{label()}</b>
}
