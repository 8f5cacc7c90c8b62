// Chooses which tools the hints mention, and writes the hints.
import { TEXT_PREFIX } from "../../../port/plugin.ts"
import { isFailing } from "../../../report/index.ts"
import { terminalSafe } from "../../../support/text.ts"
import { type Loop, type SessionTally } from "./tally.ts"
import type { ToolWeek } from "./week.ts"

const WEAK = { confidence: 0.5, named: 3 }

const inWords = (errorClass: string) => errorClass.replaceAll("_", " ")
const record = ({ successRate, calls }: ToolWeek) => `${Math.round(successRate * 100)}% of ${calls} calls succeeded`

export function descriptionTexts(week: ToolWeek[]): [tool: string, text: string][] {
  return week.map((tool) => [tool.tool, `${TEXT_PREFIX} Last 7 days: ${record(tool)}.`])
}

export function systemText(week: ToolWeek[]): string | undefined {
  const weakest = week
    .filter(({ avgConfidence }) => avgConfidence < WEAK.confidence)
    .toSorted((a, b) => a.avgConfidence - b.avgConfidence)
    .slice(0, WEAK.named)
    .map((weak) => `${weak.tool} (${record(weak)}, usual error: ${inWords(weak.usualError ?? "none")})`)
  return sentence("Tools that did poorly in this project in the last 7 days", weakest)
}

export function compactionText(session: SessionTally): string | undefined {
  const failing = [...session]
    .filter(([, { calls, failures }]) => isFailing({ attempts: calls, failedAttempts: failures }))
    .map(([tool, { calls, failures }]) => `${tool} (${failures} of ${calls} calls failed)`)
  return sentence("Note in the summary that these tools often failed in this session", failing)
}

export function loopText({ tool, errorClass, failures }: Loop): string {
  const pattern = `${terminalSafe(tool)} has failed ${failures} times (${inWords(errorClass)})`
  return `${TEXT_PREFIX} ${pattern} with no success in between, so find the cause or try another way.`
}

function sentence(opening: string, tools: string[]): string | undefined {
  return tools.length > 0 ? terminalSafe(`${TEXT_PREFIX} ${opening}: ${tools.join("; ")}.`) : undefined
}
