import { expect, test } from "bun:test"
import * as v from "valibot"
import type { Panel } from "../../src/contracts/panel.ts"
import { uiText } from "../../src/contracts/ui-text.ts"
import { panelContent } from "../../src/tui/panel-content.ts"

const ENGLISH = v.parse(uiText, {})
const NOISY = "\x07be\x1b[2Jfore\r\n\u202eafter"
const subject = { id: "q", sessionId: "s", question: NOISY, child: { agent: NOISY, title: NOISY } }
const auto = (picks: string[][]): Panel => ({ ...subject, state: "AUTO", picks, fallback: false, remainingMs: 1 })

test.each<Panel>([
  auto([[NOISY]]),
  { ...subject, state: "MANUAL", reason: "tripwire", detail: NOISY },
  { ...subject, state: "UNCLASSIFIED", attempt: 1, maxAttempts: 3 },
  { ...subject, state: "ERROR", cause: "reply-failed", detail: NOISY },
])("$state names itself and prints no control character", (panel) => {
  const { title, lines } = panelContent(panel, ENGLISH, true)
  const text = lines.map((line) => line.text).join(" ")
  expect(title).toStartWith(panel.state)
  expect(text.match(/before after/g)).toHaveLength(4)
  expect(text).not.toMatch(/\p{Cc}|\p{Bidi_Control}/u)
})

test("a long checklist ends with the number of picks left out", () => {
  const { lines } = panelContent(auto([["a", "b", "c"], ["d"], ["e", "f"]]), ENGLISH, false)
  const checklist = lines.filter((line) => line.color === "success").map((line) => line.text)
  expect(checklist).toEqual(["✓ a", "✓ b", "✓ c", "✓ +3"])
})

test("the user's own strings replace the English ones", () => {
  const text = v.parse(uiText, { autoTitle: "自动", recommendation: "推荐" })
  const { title, lines } = panelContent(auto([["a"]]), text, false)
  expect([title, lines[1]?.text]).toEqual(["自动", "推荐"])
})
