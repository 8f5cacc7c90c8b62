// What a panel says, line by line. Everything that comes out is safe to print.
import type { ErrorCause, ManualReason, Panel } from "../contracts/panel.ts"
import type { UiText } from "../contracts/ui-text.ts"
import { terminalSafe } from "../support/text.ts"
import type { Palette } from "./shell.ts"

export interface Line {
  text: string
  color: keyof Palette
  /** Text from the model is cut to one row, so that it cannot push the question off the screen. */
  clip?: boolean
}

export interface PanelContent {
  border: keyof Palette
  title: string
  lines: Line[]
}

const MAX_PICKS = 4

const REASONS: Record<ManualReason | ErrorCause, keyof UiText> = {
  guardian: "guardian",
  "manual-marker": "manualMarker",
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

/** A question that the host's TUI has `missed` is on the screen nowhere else. */
export function panelContent(panel: Panel, text: UiText, missed: boolean): PanelContent {
  const { border, title, lines } = describe(panel, text)
  const { child } = panel
  const origin: Line[] = child
    ? [{ text: `${text.agent}: ${child.agent} · ${text.session}: ${child.title}`, color: "muted", clip: true }]
    : []
  const standIn: Line[] = [
    { text: panel.question, color: "text", clip: true },
    { text: text.missed, color: "warning" },
  ]
  return {
    border,
    title: terminalSafe(title),
    lines: [...origin, ...lines, ...(missed ? standIn : [])].map((line) => ({
      ...line,
      text: terminalSafe(line.text),
    })),
  }
}

function describe(panel: Panel, text: UiText): PanelContent {
  switch (panel.state) {
    case "AUTO":
      return {
        border: "info",
        title: text.autoTitle,
        lines: [
          { text: panel.fallback ? text.fallback : text.recommendation, color: "text" },
          ...checklist(panel.picks.flat()),
          { text: text.autoSubtitle, color: "muted" },
        ],
      }
    case "MANUAL": {
      const why = text[REASONS[panel.reason]] + (panel.detail ? `: ${panel.detail}` : "")
      const lines: Line[] = [
        { text: why, color: "text" },
        { text: text.manualSubtitle, color: "muted" },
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

function checklist(picks: string[]): Line[] {
  const shown = picks.length > MAX_PICKS ? picks.slice(0, MAX_PICKS - 1) : picks
  const rest = picks.length - shown.length
  return [...shown, ...(rest > 0 ? [`+${rest}`] : [])].map((pick) => ({
    text: `✓ ${pick}`,
    color: "success",
    clip: true,
  }))
}
