// Things that a person does in the same way in both hosts' TUIs.
import type { Terminal } from "./terminal.ts"

/** Picks one of two sessions from the host's list. V1 lists other projects' too, so no other scenario may use the titles. */
export async function switchSession(tui: Terminal, { from, to }: { from: string; to: string }) {
  tui.press("ctrl+x")
  tui.type("l")
  const { row } = await tui.until(() => tui.find("Search"))
  const listed = (title: string) => tui.text.split("\n").some((line, at) => at > row && line.includes(title))
  await tui.until(() => listed(from))
  tui.type(to)
  await tui.until(() => listed(to) && !listed(from))
  tui.press("enter")
  await tui.until(() => !listed(to))
}

/** Opens the command palette and searches it. */
export async function searchCommands(tui: Terminal, words: string) {
  tui.press("ctrl+p")
  await tui.waitFor("Search")
  tui.type(words)
  await tui.waitForGone("Search")
}

/** Runs the plugin's slash command, and waits for the notice that it should give. */
export async function togglePause(tui: Terminal, notice: string) {
  tui.type("/companion-pause")
  await tui.waitFor("Pause or resume")
  tui.press("enter")
  await tui.waitFor(notice)
}
