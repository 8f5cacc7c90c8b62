// A real TUI with little room, and what changes for a question as TUIs come and go.
import { expect } from "bun:test"
import { onEachHost, openTui, question, secondOpinion, type Session, type Terminal } from "../index.ts"
import { readPanel, waitForPanel } from "../tui/panel.ts"

const FORMAT = { question: "Which format?", options: ["JSON (Recommended)", "YAML"] }
const BACKGROUND = "The export has to cope with names that hold commas, and with totals in several currencies. "
const LAST_ROW = "esc dismiss"

onEachHost("the panel covers no question, and a TUI that leaves is missed", { install: "git" }, async (host) => {
  const project = await host.project({
    companion: { smartQuestions: { includeSubagents: true } },
    local: { smartQuestions: { timeoutMs: 3_600_000, headlessTimeoutMs: 0 } },
  })
  const session = await project.session([question(FORMAT), "Settled."])
  await session.run()
  {
    await using tui = await openTui(project, { session, columns: 100, rows: 32 })
    await tui.waitFor("includeSubagents")
    await tui.waitForGone("includeSubagents")
    await tui.waitFor("JSON (Recommended) [chosen by a timer]")

    await longQuestionStaysWhole(tui, session)
    await everyPickShows(tui, session)
    await secondOpinionGivesItsReason(tui, session)
  }

  // Held, so that its text can be read.
  const { tag } = secondOpinion(["personal"])
  session.follow([question({ ...FORMAT, question: tag })])
  await session.prompt()
  expect((await session.question()).questions[0].question).toMatch(/Without a reply, .* in 0 seconds\.$/)
})

async function ask(tui: Terminal, session: Session, ...questions) {
  session.follow([question(...questions), "Done."])
  await session.prompt()
  await tui.waitFor("Type your own answer")
  expect((await session.question()).questions[0].question).toBe(questions[0].question)
}

async function dismiss(tui: Terminal, session: Session) {
  await session.dismiss()
  await session.idle()
  await tui.waitForGone(/Type your own answer|AUTO|MANUAL/)
}

async function longQuestionStaysWhole(tui: Terminal, session: Session) {
  const options = ["CSV (Recommended)", "XML", "Parquet", "Avro"].map((label) => ({ label, description: "A format" }))
  await ask(tui, session, { question: `${BACKGROUND.repeat(3)}Which format?`, options })
  const whole = () =>
    [/The export has/, /1\. CSV/, /4\. Avro/, /5\. Type your own answer/, RegExp(LAST_ROW)].every((part) =>
      part.test(tui.text),
    )
  const inStrip = () => !readPanel(tui) && /^ +AUTO · answering in \d+s\s+✓ CSV \(Recommended\)/.test(tui.text)

  for (const [columns, rows, shown] of [
    [80, 24, inStrip],
    [100, 44, () => readPanel(tui)],
    [100, 24, inStrip],
  ] as const) {
    tui.resize(columns, rows)
    await tui.until(() => shown() && whole(), `the whole question and its countdown at ${columns}x${rows}`)
  }
  tui.press("down")
  await tui.waitFor(/^ +MANUAL.*\s+Countdown stopped/)
  await dismiss(tui, session)
}

async function everyPickShows(tui: Terminal, session: Session) {
  const picks = [["Ash"], ["Elm", "Fir", "Oak"], ["Yew"], ["Box"]]
  const steps = picks.map((labels) => ({
    question: `${BACKGROUND.repeat(3)}Which wood?`,
    options: [...labels.map((label) => `${label} (Recommended)`), "Other"],
    multiple: labels.length > 1,
  }))
  await ask(tui, session, ...steps)
  for (const [rows, boxed] of [
    [20, false],
    [44, true],
  ] as const) {
    tui.resize(100, rows)
    const shown = () => picks.flat().every((label) => tui.text.includes(`✓ ${label}`)) && tui.text.includes(LAST_ROW)
    await tui.until(() => shown() && Boolean(readPanel(tui)) === boxed, `every pick in ${rows} rows`)
  }
  await dismiss(tui, session)
}

async function secondOpinionGivesItsReason(tui: Terminal, session: Session) {
  await ask(tui, session, { ...FORMAT, question: secondOpinion(["money"]).tag })
  expect((await waitForPanel(tui, "MANUAL")).text).toContain(
    "A second opinion says that this needs you: it spends money",
  )
  await dismiss(tui, session)
}
