// The check in a running host: the command that counts, and the moments at which a person pins it.
import type { Host } from "../../port/host.ts"
import type { Attention } from "../attention.ts"
import type { Away } from "../away.ts"
import type { AwayConfig } from "../switches/rules.ts"
import { isMarkedByPlugin } from "../user-messages.ts"
import { type CheckChoice, nextPin, PIN_REPAIR_HINT, pinCheck, readPin } from "./file.ts"

const DIFFERS =
  "awayMode.check differs from the check that was pinned when you left, and does not count yet. /companion-away shows both."
const CHANGED = "awayMode.check has changed, and counts since your last message. /companion-away shows it."

export type Check = ReturnType<typeof createCheck>

interface Input {
  file: string
  host: Host
  away: Away
  attention: Attention
  awayConfig: AwayConfig
  /** The user's `awayMode.check`, as the config files have it now. */
  configuredCheck(): string | undefined
  tellUser(problem: string): void
}

export function createCheck({ file, host, away, attention, awayConfig, configuredCheck, tellUser }: Input) {
  function read() {
    const reading = readPin(file)
    if (reading.problem) tellUser(`${reading.problem} ${PIN_REPAIR_HINT}`)
    return reading
  }
  const command = () => read().pin?.command ?? undefined

  function compareWithConfig(): void {
    if (!away.isOn()) return
    const { pin, problem } = read()
    // Where the config keeps away mode on, the first message has yet to pin one.
    if (problem || (!pin && awayConfig === "always")) return
    if (nextPin(pin, configuredCheck()).command === (pin?.command ?? null)) return
    tellUser(DIFFERS)
  }

  function pinNow(choice?: CheckChoice): string | undefined {
    const problem = pinCheck(file, configuredCheck(), choice)
    // It is no longer true, so a TUI that attaches later must not show it.
    if (!problem) attention.close(DIFFERS)
    return problem
  }

  function pinAtMessage(fromRun: boolean): void {
    const before = read()
    // An agent can start `opencode run` too, so that pins only a project's first check.
    if (fromRun && (before.pin || before.problem)) return
    const wasTold = attention.items().some(({ id }) => id === DIFFERS)
    const problem = pinNow()
    if (problem) tellUser(problem)
    else if (before.pin && before.pin.command !== (command() ?? null) && !wasTold) tellUser(CHANGED)
  }

  away.onChange(compareWithConfig)
  if (awayConfig === "always")
    host.sessions.onHumanMessage(
      (message) => isMarkedByPlugin(message) || pinAtMessage(host.isRun || message.fromRun === true),
    )

  return {
    command,
    compareWithConfig,
    /** Where the config keeps away mode on, a task that a person queues counts as their message does. */
    pinForTask: () => awayConfig === "always" && pinAtMessage(false),
    /** For a person who switches away mode on. Returns the problem if their choice could not be kept. */
    pin(choice: CheckChoice): string | undefined {
      const problem = awayConfig === "unavailable" ? undefined : pinNow(choice)
      if (choice !== undefined) return problem
      // Away mode still comes on: whoever asked for it may have left.
      if (problem) tellUser(problem)
      return undefined
    },
  }
}
