// Places the panels: beside the question when there is room, and otherwise as a strip over the top of the screen.
import type { BoxRenderable, CliRenderer } from "@opentui/core"
import { Portal } from "@opentui/solid"
import { createEffect, createMemo, createSignal, For, on, onCleanup, Show } from "solid-js"
import type { PanelContent } from "../panel-content.ts"
import { findTranscript, nextRoom, type Room } from "../room.ts"
import type { Palette } from "../host.ts"
import { PanelBox, PanelStrip } from "./question-panel.tsx"

/**
 * The layout is polled, because the host does not report when its question changes height, as on the next subquestion.
 */
const MEASURE_MS = 100

interface Props {
  contents: PanelContent[]
  renderer: CliRenderer
  palette: Palette
}

export function Panels(props: Props) {
  const { renderer } = props
  const [room, setRoom] = createSignal<Room>({ fits: true })
  const freeRows = createMemo(() => {
    const now = room()
    return now.fits ? undefined : now.freeRows
  })
  let boxes: BoxRenderable | undefined
  let measuredFrame = renderer.frameId

  function measure() {
    // Sizes come from the last drawn frame, so wait until a new frame has been drawn since the last measurement.
    if (renderer.frameId === measuredFrame) return
    measuredFrame = renderer.frameId
    const transcript = findTranscript(renderer.root)
    if (transcript && boxes) setRoom(nextRoom(room(), { panelRows: boxes.height, columns: renderer.width, transcript }))
  }
  const timer = setInterval(measure, MEASURE_MS).unref()
  onCleanup(() => clearInterval(timer))

  // When the text changes it may need fewer rows, so try the full panel again.
  const texts = createMemo(() => JSON.stringify(props.contents.map(({ lines }) => lines)))
  createEffect(on(texts, () => setRoom({ fits: true }), { defer: true }))

  return (
    <box ref={(box) => (boxes = box)} flexShrink={0}>
      <For each={room().fits ? props.contents : []}>
        {(content) => <PanelBox content={content} palette={props.palette} />}
      </For>
      <Show when={!room().fits && props.contents[0]}>
        {(content: () => PanelContent) => (
          <Portal mount={renderer.root} ref={pinToTop}>
            <PanelStrip content={content()} rows={freeRows() ?? 1} palette={props.palette} />
          </Portal>
        )}
      </Show>
    </box>
  )
}

/** Above the session, and below the host's dialogs. */
function pinToTop(container: object) {
  Object.assign(container, { position: "absolute", top: 0, left: 0, width: "100%", zIndex: 1 })
}
