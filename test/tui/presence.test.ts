import { expect, test } from "bun:test"
import { createTestRenderer } from "@opentui/core/testing"
import { watchPresence } from "../../src/tui/presence.ts"

test.each([
  ["a letter", "x", 1],
  ["an arrow", "\x1b[B", 1],
  ["a paste", "\x1b[200~some words\x1b[201~", 1],
  ["a click", "\x1b[<0;5;5M\x1b[<0;5;5m", 1],
  ["the wheel", "\x1b[<64;5;5M", 1],
  ["a click just after a movement", "\x1b[<35;4;5M\x1b[<2;5;5M", 1],
  ["mouse movement", "\x1b[<35;5;5M", 0],
  ["losing the focus", "\x1b[O", 0],
  ["the terminal's answer to a query", "\x1b]11;rgb:0000/0000/0000\x07", 0],
])("%s", async (_, input, expected) => {
  const { renderer } = await createTestRenderer({ width: 20, height: 10 })
  let touches = 0
  const stop = watchPresence(renderer, () => touches++)
  renderer.stdin.emit("data", Buffer.from(input))
  stop()
  renderer.stdin.emit("data", Buffer.from(input))
  renderer.destroy()
  expect(touches).toBe(expected)
})
