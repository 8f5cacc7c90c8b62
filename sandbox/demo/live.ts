// The demo in the host's real TUI. The person at the terminal can stop the countdown and answer for themselves.
import type { Host } from "../hosts/host.ts"
import type { Session } from "../hosts/session.ts"
import { REQUEST } from "../story.ts"
import { tuiLaunch } from "../tui/launch.ts"
import { printMorningReport } from "./morning.ts"
import { mainSession, nightProject, nightScenes, playQueue } from "./night.ts"
import { relay } from "./relay.ts"

const COUNTDOWN_MS = 8000

const READING_MS = 3000

const CLOSING =
  "The export is planned.\n\nThat was the first task. A queue of three is next, and then /companion, where a answers; esc closes it and ctrl+c leaves for the full report."

export async function playLive(host: Host) {
  const project = await nightProject(host, COUNTDOWN_MS)
  await showNight(host, await mainSession(project, nightScenes(host), CLOSING))
  await printMorningReport(host, project)
}

async function showNight(host: Host, session: Session) {
  using tui = relay(await tuiLaunch(session.project, { session }))
  if (await tui.shows("ctrl+p")) await session.prompt(REQUEST)
  if (await tui.shows("That was the first task")) {
    await Promise.all([playQueue(host, session.project), Bun.sleep(READING_MS)])
    tui.type("/companion")
    if (await tui.shows("while you were away")) tui.type("\r")
  }
  await tui.exited
}
