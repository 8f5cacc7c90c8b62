// A program in a pseudo-terminal, with an emulator as its screen and a person's keyboard and mouse.
import { Terminal as Emulator } from "@xterm/headless"
import { killTree } from "../support/kill-tree.ts"
import { adopt } from "../support/scratch.ts"
import { until } from "../support/until.ts"
import { locate, type Point, readCells, textOf, type Theme, THEMES } from "./screen.ts"

export interface Launch {
  command: string[]
  cwd: string
  env: Record<string, string>
}

export interface Look {
  columns?: number
  rows?: number
  theme?: Theme
}

const KEYS = {
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  backspace: "\x7f",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  pageup: "\x1b[5~",
  pagedown: "\x1b[6~",
}

const COLOR_QUERIES = { foreground: 10, background: 11 }

export class Terminal {
  #emulator: Emulator
  #process: Bun.Subprocess
  #theme: Theme
  #frame: { text: string; cells: ReturnType<typeof readCells> } = { text: "", cells: [] }
  #frameIsStale = true
  /** Everything that the program has written, escape sequences included. */
  output = ""

  constructor({ command, cwd, env }: Launch, { columns = 100, rows = 36, theme = "dark" }: Look = {}) {
    this.#theme = theme
    this.#emulator = new Emulator({ cols: columns, rows, allowProposedApi: true, logLevel: "off" })
    const decoder = new TextDecoder()
    this.#process = Bun.spawn(command, {
      cwd,
      env: { ...env, TERM: "xterm-256color", COLORTERM: "truecolor", LANG: "C.UTF-8" },
      terminal: {
        cols: columns,
        rows,
        data: (_, bytes) => {
          const text = decoder.decode(bytes, { stream: true })
          this.output += text
          this.#emulator.write(text, () => (this.#frameIsStale = true))
        },
      },
    })
    adopt(this.#process)
    this.#emulator.onData((reply) => this.type(reply))
    for (const name of ["foreground", "background"] as const) {
      this.#emulator.parser.registerOscHandler(COLOR_QUERIES[name], (query) => {
        if (query === "?") this.type(this.#colorReport(name))
        return true
      })
    }
  }

  /** The screen, one line for each row. */
  get text() {
    return this.#lastWholeFrame().text
  }

  /** The screen by row and column. */
  get cells() {
    return this.#lastWholeFrame().cells
  }

  find(text: string) {
    return locate(this.cells, text)
  }

  /** Polls like `until`. A failure shows the screen. */
  until<T>(condition: () => T | Promise<T>, what = String(condition)) {
    const failure = () => `${what}. The screen:\n${this.text}`
    return until(() => {
      const end = this.#process.exitCode ?? this.#process.signalCode
      if (end !== null) throw new Error(`The program ended with ${end} before ${failure()}`)
      return condition()
    }, failure)
  }

  async waitFor(wanted: string | RegExp) {
    await this.until(() => this.#shows(wanted), `${wanted} to appear`)
  }

  async waitForGone(unwanted: string | RegExp) {
    await this.until(() => !this.#shows(unwanted), `${unwanted} to go`)
  }

  type(text: string) {
    if (!this.#process.terminal!.closed) this.#process.terminal!.write(text)
  }

  press(key: keyof typeof KEYS | `ctrl+${string}`) {
    this.type(key in KEYS ? KEYS[key as keyof typeof KEYS] : String.fromCharCode(key.charCodeAt(5) & 0x1f))
  }

  paste(text: string) {
    this.type(`\x1b[200~${text}\x1b[201~`)
  }

  click(target: Point | string) {
    const at = this.#mousePosition(target)
    this.type(`\x1b[<0;${at}M\x1b[<0;${at}m`)
  }

  moveMouse(target: Point | string) {
    this.type(`\x1b[<35;${this.#mousePosition(target)}M`)
  }

  setFocus(focused: boolean) {
    this.type(focused ? "\x1b[I" : "\x1b[O")
  }

  resize(columns: number, rows = this.#emulator.rows) {
    this.#emulator.resize(columns, rows)
    this.#frameIsStale = true
    this.#process.terminal!.resize(columns, rows)
    this.#process.kill("SIGWINCH")
  }

  /** Changes the terminal's colours and announces it, as when the desktop goes from dark to light. */
  setTheme(theme: Theme) {
    this.#theme = theme
    const notice = `\x1b[?997;${theme === "dark" ? 1 : 2}n`
    // The host then asks for the colours and waits only 250 ms, which a busy test run can miss.
    this.type(notice + this.#colorReport("foreground") + this.#colorReport("background"))
  }

  async close() {
    if (this.#process.exitCode === null && this.#process.signalCode === null) killTree(this.#process.pid)
    await this.#process.exited
    this.#process.terminal!.close()
  }

  [Symbol.asyncDispose]() {
    return this.close()
  }

  /** Like a real terminal, it does not show a frame that is still being drawn. */
  #lastWholeFrame() {
    if (this.#frameIsStale && !this.#emulator.modes.synchronizedOutputMode) {
      const cells = readCells(this.#emulator, this.#theme)
      this.#frame = { cells, text: cells.map((line) => textOf(line).trimEnd()).join("\n") }
      this.#frameIsStale = false
    }
    return this.#frame
  }

  #colorReport(name: keyof typeof COLOR_QUERIES) {
    return `\x1b]${COLOR_QUERIES[name]};${THEMES[this.#theme][name]}\x07`
  }

  #shows(wanted: string | RegExp) {
    return typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text)
  }

  #mousePosition(target: Point | string) {
    const point = typeof target === "string" ? this.find(target) : target
    if (!point) throw new Error(`"${target}" is not on the screen:\n${this.text}`)
    return `${point.column + 1};${point.row + 1}`
  }
}
