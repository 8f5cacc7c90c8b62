// What `/companion` says, top to bottom.
import type { OverviewMessage, ServerState } from "../protocol/messages.ts"
import {
  featureLines,
  type Line,
  line,
  nightLines,
  queueLines,
  reliabilityLines,
  section,
  withQueues,
} from "../report/index.ts"

export function overviewLines(message: OverviewMessage, state: ServerState | undefined, width: number): Line[] {
  const { overview, warning, needs, queues, features, version } = message
  const status = [
    ...featureLines(features, version, state?.problems ?? []),
    ...(state?.switches.paused ? [line(state.text.paused, "warning")] : []),
  ]
  if (!overview) {
    const why = warning
      ? line(warning, "error")
      : line("History needs adaptiveTelemetry, which is switched off.", "muted")
    const live = needs.map(({ sessionId, title, text, since, questionId }): Line => ({
      ...line(`${title || sessionId} · ${text}`, "warning"),
      target: {
        key: `${sessionId} ${text}`,
        sessionId,
        directory: null,
        restsSince: since,
        canDismiss: true,
        question: questionId === undefined ? undefined : { questionId, action: "deferred", steps: [] },
      },
    }))
    return [
      ...section("While you were away", [...live, ...queues.flatMap((queue) => queueLines(queue)), why]),
      ...status,
    ]
  }
  return [
    ...nightLines(
      { ...withQueues(overview, queues), warnings: [...(warning ? [warning] : []), ...overview.warnings] },
      { place: message.isOfAllProjects ? "all projects" : "this project", withCommands: false },
    ),
    ...section("Tools: the last 7 days, worst first", reliabilityLines(overview.tools, width)),
    ...section("Models", reliabilityLines(overview.models, width)),
    ...status,
  ]
}
