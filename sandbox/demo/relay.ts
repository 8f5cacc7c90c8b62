// Runs a program on this terminal through a pseudo-terminal, so that the demo can read along and type too.
import { Terminal as Emulator } from "@xterm/headless"
import { adopt } from "../support/scratch.ts"
import { readCells, textOf } from "../tui/screen.ts"
import type { Launch } from "../tui/terminal.ts"

const POLL_MS = 200

export function relay({ command, cwd, env }: Launch) {
  const { stdin, stdout } = process
  const size = { cols: stdout.columns, rows: stdout.rows }
  const screen = new Emulator({ ...size, allowProposedApi: true, logLevel: "off" })
  const { TERM, COLORTERM, TERM_PROGRAM, LANG } = process.env
  const child = Bun.spawn(command, {
    cwd,
    env: { ...env, TERM, COLORTERM, TERM_PROGRAM, LANG },
    terminal: {
      ...size,
      data(_, bytes) {
        stdout.write(bytes)
        screen.write(bytes)
      },
    },
  })
  adopt(child)
  const terminal = child.terminal!
  const type = (input: string | Buffer) => void (terminal.closed || terminal.write(input))
  function resize() {
    screen.resize(stdout.columns, stdout.rows)
    terminal.resize(stdout.columns, stdout.rows)
    child.kill("SIGWINCH")
  }
  stdin.setRawMode(true).on("data", type)
  stdout.on("resize", resize)

  return {
    type,
    exited: child.exited,
    /** Waits for as long as a person may take. False when the program ended first. */
    async shows(text: string) {
      while (child.exitCode === null && child.signalCode === null) {
        if (readCells(screen, "dark").some((row) => textOf(row).includes(text))) return true
        await Bun.sleep(POLL_MS)
      }
      return false
    },
    [Symbol.dispose]() {
      stdout.off("resize", resize)
      stdin.off("data", type).setRawMode(false).pause()
      terminal.close()
    },
  }
}
