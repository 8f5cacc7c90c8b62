// A panel's two shapes: a box with every line, and a strip with the lines that matter most.
import type { BoxRenderable, RGBA, TextRenderable } from "@opentui/core"
import { createMemo, createSignal, For, onCleanup, Show } from "solid-js"
import { type PanelContent, stripRows } from "../panel-content.ts"
import type { Palette } from "../host.ts"

const TICK_MS = 200

interface Props {
  content: PanelContent
  palette: Palette
}

export function PanelBox(props: Props) {
  const accent = () => props.palette[props.content.border]
  return (
    <box border borderStyle="rounded" borderColor={accent()} paddingLeft={1} paddingRight={1} flexShrink={0}>
      <Title content={props.content} palette={props.palette} />
      <For each={props.content.lines}>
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

export function PanelStrip(props: Props & { rows: number }) {
  return (
    <box backgroundColor={props.palette.background} paddingLeft={2} paddingRight={2}>
      <For each={stripRows(props.content, props.rows)}>
        {(lines, row) => (
          <box flexDirection="row" height={1} columnGap={1}>
            <Show when={row() === 0}>
              <Title content={props.content} palette={props.palette} />
            </Show>
            <For each={lines}>
              {({ text, color }) => (
                <box flexGrow={1} flexBasis={0}>
                  <OneRow text={text} color={props.palette[color]} />
                </box>
              )}
            </For>
          </box>
        )}
      </For>
    </box>
  )
}

function Title(props: Props) {
  return (
    <text fg={props.palette[props.content.border]} flexShrink={0}>
      <b>{props.content.title}</b>
      {props.content.endsAt !== undefined && <Seconds until={props.content.endsAt} />}
    </text>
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
