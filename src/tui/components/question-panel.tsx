// The box beside an open question.
import type { BoxRenderable, RGBA, TextRenderable } from "@opentui/core"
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
  missed: boolean
  text: UiText
  palette: Palette
}

export function QuestionPanel(props: Props) {
  const content = createMemo(() => panelContent(props.panel, props.text, props.missed))
  const accent = () => props.palette[content().border]
  return (
    <box border borderStyle="rounded" borderColor={accent()} paddingLeft={1} paddingRight={1} flexShrink={0}>
      <text fg={accent()}>
        <b>{content().title}</b>
        {props.panel.state === "AUTO" && <Seconds until={props.since + props.panel.remainingMs} />}
      </text>
      <For each={content().lines}>
        {({ text, color, clip }) =>
          clip ? (
            <OneRow text={text} color={props.palette[color]} />
          ) : (
            <text fg={props.palette[color]} wrapMode="word">
              {text}
            </text>
          )
        }
      </For>
    </box>
  )
}

/** Not the renderer's `truncate`, which on V1 garbles a wide character at the cut. */
function OneRow(props: { text: string; color: RGBA }) {
  const [cut, setCut] = createSignal(false)
  let content: TextRenderable | undefined
  function measure(this: BoxRenderable) {
    setCut((content?.scrollWidth ?? 0) >= this.width)
  }
  return (
    <box flexDirection="row" height={1} onSizeChange={measure}>
      <text ref={(text) => (content = text)} fg={props.color} wrapMode="none" flexGrow={1} flexBasis={0}>
        {props.text}
      </text>
      <text fg={props.color} width={1}>
        {cut() ? "…" : ""}
      </text>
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
