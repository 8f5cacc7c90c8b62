// What a panel says, line by line. Everything that comes out is safe to print.
import type { ErrorCause, ManualReason, Panel, SubagentPrompt } from "../protocol/panel.ts"
import { stakesBehind } from "../port/stakes.ts"
import type { UiText } from "../protocol/ui-text.ts"
import { terminalSafe } from "../support/text.ts"
import type { Palette } from "./host.ts"

export interface Line {
  text: string
  color: keyof Palette
  /** Text from the model is cut to one row, so that it cannot push the question off the screen. */
  clip?: boolean
  /** Left out when there is no room for the whole panel. */
  minor?: boolean
}

export interface PanelContent {
  border: keyof Palette
  title: string
  /** When the countdown ends, by `performance.now()`. */
  endsAt?: number
  lines: Line[]
}

const REASONS: Record<ManualReason | ErrorCause, keyof UiText> = {
  guardian: "guardian",
  "manual-marker": "manualMarker",
  stakes: "stakes",
  "second-opinion": "secondOpinion",
  "no-opinion": "noOpinion",
  tripwire: "tripwire",
  "no-options": "noOptions",
  "duplicate-label": "duplicateLabel",
  "advised-against": "advisedAgainst",
  "answer-limit": "answerLimit",
  loop: "loop",
  held: "disabled",
  draft: "draft",
  paused: "paused",
  "switched-off": "switchedOff",
  "budget-exhausted": "budgetExhausted",
  "remediation-failed": "remediationFailed",
  "reply-failed": "autoReplyFailed",
}

/**
 * If the host's TUI has `missed` the question, the panel shows the question too, since nothing else does. `receivedAt`
 * is when the panel arrived from the server.
 */
export function panelContent(panel: Panel, text: UiText, missed: boolean, receivedAt: number): PanelContent {
  const { border, title, lines } = describe(panel, text)
  const { child } = panel
  const origin: Line[] = child
    ? [
        {
          text: `${text.agent}: ${child.agent} · ${text.session}: ${child.title}`,
          color: "muted",
          clip: true,
          minor: true,
        },
      ]
    : []
  const missedLines: Line[] = [
    { text: panel.question, color: "text", clip: true },
    { text: text.missed, color: "warning" },
  ]
  return {
    border,
    title: terminalSafe(title),
    endsAt: panel.state === "AUTO" ? receivedAt + panel.remainingMs : undefined,
    lines: [...origin, ...lines, ...(missed ? missedLines : [])].map((line) => ({
      ...line,
      text: terminalSafe(line.text),
    })),
  }
}

/** For a prompt that the host's TUI does not display. */
export function hiddenPromptContent(prompt: SubagentPrompt, text: UiText): PanelContent {
  const lines: Line[] = [
    { text: prompt.text, color: "text" },
    ...(prompt.options.length > 0 ? [{ text: prompt.options.join(" · "), color: "text", clip: true } as const] : []),
    { text: `${text.session}: ${prompt.title}`, color: "muted", clip: true },
    { text: text.hiddenHint, color: "muted", minor: true },
  ]
  const title = prompt.kind === "permission" ? text.hiddenPermission : text.hiddenQuestion
  return {
    border: "warning",
    title: terminalSafe(title),
    lines: lines.map((line) => ({ ...line, text: terminalSafe(line.text) })),
  }
}

function describe(panel: Panel, text: UiText): PanelContent {
  switch (panel.state) {
    case "AUTO":
      return {
        border: "info",
        title: text.autoTitle,
        lines: [
          { text: panel.fallback ? text.fallback : text.recommendation, color: "text", minor: !panel.fallback },
          ...panel.picks.flat().map((pick): Line => ({ text: `✓ ${pick}`, color: "success", clip: true })),
          { text: text.autoSubtitle, color: "muted", minor: true },
        ],
      }
    case "MANUAL": {
      const stakes = stakesBehind(panel.reason, panel.detail)
      const detail = stakes ? text[stakes] : panel.detail
      const why = text[REASONS[panel.reason]] + (detail ? `: ${detail}` : "")
      const lines: Line[] = [
        { text: why, color: "text" },
        { text: text.manualSubtitle, color: "muted", minor: true },
      ]
      return { border: "warning", title: text.manualTitle, lines }
    }
    case "UNCLASSIFIED": {
      const lines: Line[] = [
        { text: panel.question, color: "text", clip: true },
        { text: `${text.unclassifiedSubtitle} ${text.attempt} ${panel.attempt}/${panel.maxAttempts}`, color: "muted" },
      ]
      return { border: "info", title: text.unclassifiedTitle, lines }
    }
    case "ERROR": {
      const detail: Line[] = panel.detail ? [{ text: panel.detail, color: "muted", clip: true }] : []
      return {
        border: "error",
        title: text.errorTitle,
        lines: [{ text: text[REASONS[panel.cause]], color: "text" }, ...detail],
      }
    }
  }
}

/**
 * The strip's rows. The first row starts with the title. With too few rows, lines share a row, so no pick is left out.
 */
export function stripRows({ lines }: PanelContent, rows: number): Line[][] {
  const kept = lines.filter(({ minor }) => !minor)
  const perRow = Math.ceil(kept.length / Math.max(1, rows - 1))
  const filled = Array.from({ length: Math.ceil(kept.length / perRow) }, (_, row) =>
    kept.slice(row * perRow, (row + 1) * perRow),
  )
  return rows > 1 ? [[], ...filled] : filled
}
