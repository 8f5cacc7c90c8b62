// `/companion` and each action in it, in the real TUI of each host, at 10,000 sessions against 1,000.
import { defaultDbPath, projectPaths } from "../../../src/core/paths.ts"
import { begin, endsOn } from "../../away.ts"
import { Host } from "../../hosts/host.ts"
import type { Project } from "../../hosts/project.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { httpError, openTui, question, until } from "../../index.ts"
import { held } from "../../notifications.ts"
import { selectEntry } from "../../tui/actions.ts"
import type { Terminal } from "../../tui/terminal.ts"
import { type Line, type Place, within } from "../line.ts"
import { interleave, median } from "../sampling.ts"
import { storeOfSessions } from "../session-stores.ts"
import { copyStore } from "../stores.ts"

const SETTINGS = { awayMode: { enabled: true, keepAwake: false, waitMs: "1s" }, smartQuestions: { timeoutMs: "1s" } }
/** The dialog takes a key that comes again sooner for one that is held down. */
const REST_MS = 800

export async function measure(place: Place) {
  const lines: Line[] = []
  for (const version of VERSIONS) {
    await using large = await openMorning(version, await storeOfSessions(10_000, place))
    await using small = await openMorning(version, await storeOfSessions(1000, place))
    const samples = await interleave({ rounds: 7 }, [large.playRound, small.playRound])
    for (const action of Object.keys(samples[0][0])) {
      const [ours, baseline] = samples.map((rounds) => median(rounds.map((times) => times[action])))
      const name = `\`/companion\` at 10,000 sessions on ${version}: ${action}`
      lines.push(within(1.5, { name, unit: "ms", ours, baseline, against: "at 1,000" }))
    }
  }
  return lines
}

async function openMorning(version: string, store: string) {
  const stack = new AsyncDisposableStack()
  const host = stack.use(await Host.open(version, { private: true, install: "git" }))
  const project = await host.project({ local: SETTINGS })
  copyStore(store, defaultDbPath(projectPaths(project.directory, { HOME: host.home })))
  const tui = stack.use(await openTui(project, { rows: 50, columns: 120 }))
  await tui.waitFor("AWAY")
  let round = 0
  return Object.assign(stack, { playRound: () => playRound(project, tui, round++) })
}

/** Gives each action a real session, and times it from its last key until the list shows its effect. */
async function playRound(project: Project, tui: Terminal, round: number) {
  const routine = { question: `Format ${round}?`, options: ["CSV (Recommended)", "XML"], stakes: "routine" }
  const asker = await begin(project, [question(routine), held("Drop it?"), "Stopping.", "Done.", "Done."])
  for (const title of ["Hopeless", "Keyless"]) await begin(project, [httpError(401, "Bad key"), "Done."], { title })
  await endsOn(asker, "Stopping.")

  async function time(press: () => void, shown: RegExp) {
    await Bun.sleep(REST_MS)
    const start = performance.now()
    press()
    await until(
      () => shown.test(tui.text),
      () => `${shown}. The screen:\n${tui.text}`,
      undefined,
      2,
    )
    return performance.now() - start
  }
  const enter = () => tui.press("enter")
  const times: Record<string, number> = {}

  tui.type("/companion")
  await tui.waitFor("while you were away")
  times.open = await time(enter, /3 need you/)
  await selectEntry(tui, "Hopeless")
  times.dismiss = await time(() => tui.type("d"), /2 need you/)
  await selectEntry(tui, "Keyless")
  times["go on"] = await time(() => tui.type("g"), /1 needs you/)
  await selectEntry(tui, "Still undecided")
  tui.type("a")
  await tui.waitFor("Type your own answer")
  times.answer = await time(enter, /0 need you/)
  await selectEntry(tui, `Answered: ${routine.question}`)
  tui.type("o")
  await tui.waitFor("The timer chose: CSV")
  tui.press("down")
  times.overrule = await time(enter, new RegExp(`Overruled: Format ${round}`))
  times["all projects"] = await time(() => tui.type("p"), /0 need you[^]*all projects/)
  tui.press("escape")
  await tui.waitForGone("0 need you")
  return times
}
