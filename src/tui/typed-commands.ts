// Runs a slash command that was typed with words after it. The hosts' menus close at the first space, and Enter would
// then send the line to the model.
import type { CliRenderer, KeyEvent } from "@opentui/core"
import type { Command } from "./host.ts"

const PLACEHOLDER = /\[(?:Pasted ~?\d+ lines?|Image \d+|PDF \d+)\]/

/** Returns a function that stops it. */
export function runTypedCommands(
  renderer: Pick<CliRenderer, "keyInput" | "currentFocusedEditor">,
  commands: Command[],
  warn: (message: string) => void,
) {
  function onKey(key: KeyEvent): void {
    const editor = renderer.currentFocusedEditor
    if (!editor || !/^(?:return|enter|kpenter)$/.test(key.name) || key.shift || key.ctrl || key.meta) return
    const [, name, words = ""] = /^\s*\/(\S+)\s([^]*)$/.exec(editor.plainText) ?? []
    const command = commands.find((each) => each.name === name)
    if (!command) return
    key.preventDefault()
    key.stopPropagation()
    if (command.runWithText && words.trim()) {
      // What it stands for is the host's, and only its label would be taken.
      if (PLACEHOLDER.test(words))
        return warn(`/${command.name} cannot take a long paste or an image. Use: companion queue add -`)
      const typed = editor.plainText
      editor.clear()
      return void command
        .runWithText(words)
        .then((isTaken) => isTaken || editor.isDestroyed || editor.insertText(typed))
    }
    const word = words.trim().toLowerCase()
    const allowed = command.takes.map((each) => `"${each}"`).join(" or ")
    // The line stays in the prompt, since it may hold a whole task.
    if (word && !command.takes.includes(word))
      return warn(`/${command.name} takes ${allowed ? `only ${allowed}` : "nothing"} after it. Nothing was sent.`)
    editor.clear()
    command.run(word || undefined)
  }
  renderer.keyInput.prependListener("keypress", onKey)
  return () => renderer.keyInput.off("keypress", onKey)
}
