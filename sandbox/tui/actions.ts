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

/** The host's menu gains the command once the plugin has loaded. Typing it again would keep a busy TUI from drawing. */
export async function runSlashCommand(tui: Terminal, command: string, title: string) {
  tui.type(command)
  await tui.waitFor(title)
  tui.press("enter")
}

/** Also waits for the notice that the command should give. */
export async function togglePause(tui: Terminal, notice: string) {
  await runSlashCommand(tui, "/companion-pause", "Pause or resume")
  await tui.waitFor(notice)
}

/** The pause command is the one sign of the plugin on an idle screen, and it works once the server has answered. */
export async function waitForServerHalf(tui: Terminal) {
  await togglePause(tui, "Automatic answers are paused")
  await togglePause(tui, "Automatic answers are on again")
}

const selection = (tui: Terminal) => tui.text.match(/▌.*/g)?.join("\n") ?? ""

/** Moves down the list of `/companion` to the entry that holds this text. */
export async function selectEntry(tui: Terminal, text: string) {
  tui.press("home")
  await tui.waitFor(/While you were away[^]*(Needs you|Sessions)\s*\S*\n *▌/)
  while (!selection(tui).includes(text)) {
    const before = tui.text
    tui.press("down")
    await tui.until(() => tui.text !== before)
  }
}
