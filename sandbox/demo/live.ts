// The demo in the host's real TUI. The person at the terminal can stop the countdown and answer for themselves.
import type { Host } from "../hosts/host.ts"
import { REQUEST, storyProject, storyScript } from "../story.ts"
import { tuiLaunch } from "../tui/launch.ts"
import { relay } from "./relay.ts"

const COUNTDOWN_MS = 8000

const READING_MS = 3000

const CLOSING =
  "The export is planned.\n\nThat is the whole demo. Next comes /companion; esc closes it and ctrl+c leaves."

export async function playLive(host: Host) {
  const project = await host.project(storyProject(COUNTDOWN_MS))
  const story = storyScript().slice(0, -1)
  const session = await project.session((_, turn) => story[turn] ?? CLOSING)

  using tui = relay(await tuiLaunch(project, { session }))
  if (await tui.shows("ctrl+p")) await session.prompt(REQUEST)
  if (await tui.shows("That is the whole demo")) {
    await Bun.sleep(READING_MS)
    tui.type("/companion")
    if (await tui.shows("while you were away")) tui.type("\r")
  }
  await tui.exited
}
