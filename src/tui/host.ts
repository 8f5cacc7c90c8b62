// What the TUI half needs of a host's TUI. Each binding supplies it.
import type { CliRenderer, RGBA } from "@opentui/core"
import type { JSX } from "@opentui/solid"
import type { TuiRequest } from "../protocol/requests.ts"

export type Palette = Record<"text" | "muted" | "info" | "success" | "warning" | "error" | "background", RGBA>

export interface Command {
  /** Also the name of its slash command. */
  name: string
  title: string
  /** The words that may be typed after the slash command, one at a time. */
  takes: string[]
  run(word?: string): void
  /** Takes any text after the slash command instead. False says that it was not taken, and it goes back into the prompt. */
  runWithText?(text: string): Promise<boolean>
}

/** The getters are reactive. */
export interface TuiHost {
  renderer: CliRenderer
  channel: {
    /** To the project on screen, or to the one in `directory`, which that loads. */
    send(request: TuiRequest & { build: string }, directory?: string): Promise<unknown>
    /** May also deliver other traffic, our own messages included. */
    onMessage(listener: (message: unknown, isFromOtherProject?: boolean) => void): void
  }
  /** Changes when `channel` switches to another project. */
  directory(): string | undefined
  palette(): Palette
  viewedSession(): string | undefined
  parentOf(sessionId: string): string | undefined
  /** Whether the host's TUI is unaware of this open question, and so offers no way to answer it. */
  missed(question: { id: string; sessionId: string }): boolean
  /** Whether the host's TUI displays the prompts of a session this far below its root. */
  showsPromptsAt(depth: number): boolean
  openSession(sessionId: string): void
  toast(toast: { title: string; message: string; variant: "info" | "warning"; duration?: number }): void
  addCommands(commands: Command[]): void
  /** Opens the host's widest dialog, which Esc closes. */
  openDialog(render: () => JSX.Element): void
  closeDialog(): void
  /** Asks for a line of text, in a dialog of the host's. Undefined if that is closed. */
  askForText(title: string): Promise<string | undefined>
  /** Takes these keys from the host for as long as the calling component lives. */
  bindKeys(actions: Record<string, () => void>): void
  /** Shows something next to the host's question. */
  besideQuestion(render: () => JSX.Element): void
  /** Shows something at the bottom of every screen, whether or not a prompt is open. */
  onEveryScreen(render: () => JSX.Element): void
}
