// What `/companion` says, top to bottom.
import type { OverviewMessage, ServerState } from "../protocol/messages.ts"
import {
  decisionLines,
  featureLines,
  type Line,
  line,
  loopSection,
  reliabilityLines,
  section,
  sessionLines,
} from "../report/index.ts"

export function overviewLines(message: OverviewMessage, state: ServerState | undefined, width: number): Line[] {
  const { overview, warning, needs, features, version } = message
  const status = [
    ...featureLines(features, version, state?.problems ?? []),
    ...(state?.switches.paused ? [line(state.text.paused, "warning")] : []),
  ]
  const caveat = warning ? [line(warning, "error")] : []
  if (!overview) {
    const why = warning ? caveat : [line("History needs adaptiveTelemetry, which is switched off.", "muted")]
    const live = needs.map(({ sessionId, title, text }) => ({
      ...line(`${title || sessionId} · ${text}`, "warning"),
      sessionId,
    }))
    return [...section("While you were away", [...live, ...why]), ...status]
  }
  return [
    ...section("While you were away: the last 24 hours", [
      ...caveat,
      ...sessionLines(overview, { withCommands: false }),
    ]),
    ...loopSection(overview),
    ...section("Questions and repairs", decisionLines(overview)),
    ...section("Tools: the last 7 days, worst first", reliabilityLines(overview.tools, width)),
    ...section("Models", reliabilityLines(overview.models, width)),
    ...status,
  ]
}
