import { expect, test } from "bun:test"
import * as v from "valibot"
import type { Panel } from "../../src/protocol/panel.ts"
import { uiText } from "../../src/protocol/ui-text.ts"
import { panelContent, stripRows } from "../../src/tui/panel-content.ts"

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

test.each([1, 2, 3, 7, 20])("a strip of at most %d rows has every pick", (rows) => {
  const strip = stripRows(panelContent(auto([["a", "b", "c"], ["d"], ["e", "f"]]), ENGLISH, false, 0), rows)
  expect(strip.length).toBeLessThanOrEqual(rows)
  expect(strip.flat().map(({ text }) => text)).toEqual([..."abcdef"].map((pick) => `✓ ${pick}`))
})

test.each([
  ["stakes", "money", "The stakes are yours to decide: it spends money"],
  ["second-opinion", "outward", "A second opinion says that this needs you: it reaches other people or systems"],
  ["tripwire", "access", "These words suggest that it needs you: access"],
])("the reason %s is given in plain words", (reason, detail, expected) => {
  const { lines } = panelContent({ ...subject, state: "MANUAL", reason, detail }, ENGLISH, false, 0)
  expect(lines[1].text).toBe(expected)
})

test("the user's own strings replace the English ones", () => {
  const text = v.parse(uiText, { autoTitle: "自动", recommendation: "推荐" })
  const { title, lines } = panelContent(auto([["a"]]), text, false)
  expect([title, lines[1]?.text]).toEqual(["自动", "推荐"])
})
