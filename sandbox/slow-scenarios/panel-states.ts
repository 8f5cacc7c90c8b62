// What a real TUI shows: each state at each size and in each theme, pausing, and config problems.
import { expect } from "bun:test"
import { hang, onEachHost, openTui, question, type Session, type Terminal } from "../index.ts"
import { searchCommands, switchSession, togglePause } from "../tui/actions.ts"
import { readPanel, type SeenPanel, type State, waitForNoPanel, waitForPanel } from "../tui/panel.ts"
import { type Cell, textOf, type Theme } from "../tui/screen.ts"

const FORMAT = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] })
const UNMARKED = question({ question: "用哪个数据库？", options: ["轻量数据库", "关系数据库"] })
const LONG_LABEL = `Keep the old layout${" and the wide tables 以及很宽的表格".repeat(6)} (Recommended)`
const BORDERS = { AUTO: "cyan", MANUAL: "yellow", UNCLASSIFIED: "cyan", ERROR: "red" }
const LOOKS = [
  [60, "dark"],
  [60, "light"],
  [160, "light"],
  [160, "dark"],
] as const

onEachHost("a TUI shows each state, pauses, and tells of config problems", { install: "git" }, async (host) => {
  const smartQuestions = { timeoutMs: 3_600_000, maxUnclassifiedRemediations: 1 }
  const project = await host.project({ companion: { smartQuestions, taskGuard: { mistyped: 1 } } })
  const session = await project.session([], { title: "Gallery" })
  await using tui = await openTui(project, { session, rows: 44 })
  await tui.waitFor("mistyped")

  await pausingStopsAndSkips(tui, session)
  await eachStateReadsWell(tui, session)

  const off = { enabled: false }
  project.write({
    ".opencode/companion.json": { smartQuestions: off, taskGuard: off, adaptiveTelemetry: off, misspelt: 1 },
  })
  await project.reload()
  // V2 starts the plugin again only when there is work for it.
  session.follow(["Done."])
  await session.run()
  await tui.waitFor("misspelt")
})

async function pausingStopsAndSkips(tui: Terminal, session: Session) {
  // In another session, or the keys of the command would be what stops it.
  const other = await session.project.session([FORMAT], { title: "Elsewhere" })
  await other.prompt()
  await other.question()
  await togglePause(tui, "Automatic answers are paused")

  session.follow([UNMARKED, FORMAT, "Done."])
  await session.prompt()
  await tui.waitFor("轻量数据库")
  await session.answer([["轻量数据库"]])
  await tui.waitFor("YAML")
  expect(readPanel(tui)).toBeUndefined()
  expect((await session.question()).questions[0]!.question).toBe("Which format?")
  await session.answer([["YAML"]])
  await session.idle()
  await tui.waitForGone("Type your own answer")

  await searchCommands(tui, "automatic answers")
  await tui.waitFor("Pause or resume")
  tui.press("enter")
  await tui.waitFor("Automatic answers are on again")

  await switchSession(tui, { from: "Gallery", to: "Elsewhere" })
  expect((await waitForPanel(tui, "MANUAL")).text).toContain("Automatic answers are paused")
  await switchSession(tui, { from: "Elsewhere", to: "Gallery" })
}

async function eachStateReadsWell(tui: Terminal, session: Session) {
  const reconsidering = hang(UNMARKED)
  session.follow([
    question(
      { question: "用哪种格式？", options: ["结构化文本格式（推荐）", "表格"] },
      { question: "Which layout?", options: [LONG_LABEL, "A new one"] },
    ),
    question({
      question: "What now?",
      options: ["Delete the 旧的分支 (Recommended)", "Keep them"],
      stakes: "destructive",
    }),
    UNMARKED,
    reconsidering,
    "Done.",
  ])
  await session.prompt()

  const listsThePicks = ({ lines, cells }: SeenPanel) => {
    expect(lines).toHaveLength(5)
    expect(lines[2]).toBe("✓ 结构化文本格式（推荐）")
    expect(lines[3]).toMatch(/^✓ Keep the old layout and the wide tables .+…$/)
    expect(`✓ ${LONG_LABEL}`).toStartWith(lines[3]!.slice(0, -1).trimEnd())
    expect(hueOf(cells[3]![2]!)).toBe("green")
  }
  // A row learns from its first layout that it is too long, so its "…" comes one frame later.
  await inEveryLook(tui, "AUTO", listsThePicks, ({ text }) => text.includes("…"))
  await session.answer([["表格"], ["A new one"]])

  await inEveryLook(tui, "MANUAL", ({ text }) =>
    expect(text).toContain("The stakes are yours to decide: it could lose data"),
  )
  await session.answer([["Keep them"]])

  await inEveryLook(tui, "UNCLASSIFIED", ({ text }) => {
    expect(text).toContain("用哪个数据库？ Asking the agent to recommend an answer. Attempt 1/1")
  })
  reconsidering.release()

  await inEveryLook(tui, "ERROR", ({ text }) => {
    expect(text).toContain("The agent would not recommend an answer. Please answer it yourself.")
  })
  await session.answer([["轻量数据库"]])
  await session.idle()
  await waitForNoPanel(tui)
}

async function inEveryLook(
  tui: Terminal,
  state: State,
  check: (panel: SeenPanel) => void,
  isDrawn: (panel: SeenPanel) => boolean = () => true,
) {
  await waitForPanel(tui, state)
  for (const [columns, theme] of LOOKS) {
    tui.resize(columns)
    tui.setTheme(theme)
    const panel = await waitForPanel(tui, state, (seen) => hasLook(seen.cells, columns, theme) && isDrawn(seen))
    check(panel)
    expect(hueOf(panel.cells[0]![0]!), `the border of ${state} in the ${theme} theme`).toBe(BORDERS[state])
    const faint = panel.cells.flat().filter((cell) => cell.text.trim() && contrast(cell) < 0.25)
    expect(textOf(faint), `faint text of ${state} in the ${theme} theme`).toBe("")
  }
}

/** A sidebar may take 42 of 160 columns. */
function hasLook([top]: Cell[][], columns: number, theme: Theme) {
  return (
    top!.length > columns * 0.66 &&
    top!.length <= columns &&
    lightness(top![0]!.background) > 0.5 === (theme === "light")
  )
}

const channels = (color: string) => Array.from(Buffer.from(color.slice(1), "hex"), (byte) => byte / 255)
const lightness = (color: string) => channels(color).reduce((sum, channel) => sum + channel) / 3
const contrast = (cell: Cell) => Math.abs(lightness(cell.foreground) - lightness(cell.background))

function hueOf({ foreground }: Cell) {
  const [red = 0, green = 0, blue = 0] = channels(foreground)
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  if (Math.abs(degrees) < 15) return "red"
  if (degrees > 15 && degrees < 70) return "yellow"
  if (degrees > 90 && degrees < 160) return "green"
  return Math.abs(degrees) > 160 ? "cyan" : foreground
}
