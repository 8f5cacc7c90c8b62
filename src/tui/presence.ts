// Notices a person at the terminal, without taking any input away from the host.
import type { CliRenderer } from "@opentui/core"

/** An SGR mouse report for a button going down, after its escape character. */
const MOUSE_PRESS = /\[<(\d+);\d+;\d+M/g
const MOTION_BIT = 32

/** Calls `touched` on every key, paste, click and turn of the wheel. Returns a function that stops it. */
export function watchPresence({ keyInput, stdin }: Pick<CliRenderer, "keyInput" | "stdin">, touched: () => void) {
  // Clicks are read from raw input: the renderer's root allows only one mouse listener,
  // and a widget can stop a click from reaching it.
  function onInput(chunk: Buffer | string) {
    const buttons = Array.from(String(chunk).matchAll(MOUSE_PRESS), ([, button]) => Number(button))
    if (buttons.some((button) => (button & MOTION_BIT) === 0)) touched()
  }

  // Our listeners go first, because the host's listeners stop the arrow keys and Enter from propagating.
  keyInput.prependListener("keypress", touched)
  keyInput.prependListener("paste", touched)
  stdin.prependListener("data", onInput)
  return () => {
    keyInput.off("keypress", touched)
    keyInput.off("paste", touched)
    stdin.off("data", onInput)
  }
}
