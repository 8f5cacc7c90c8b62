// Adaptive telemetry: a passive, local record of how tools, agents and models perform.
import type { FeatureContext } from "../../core/index.ts"
import { openStore } from "../../store/index.ts"
import { watchAbandonment } from "./abandonment.ts"
import { startEnrichment } from "./enrichment/index.ts"
import { questionEvent } from "./question-events.ts"
import { callRecorder } from "./recorder.ts"
import type { TelemetrySettings } from "./settings.ts"
import { repairEvent, stepEvent } from "./to-events.ts"
import { adaptiveTools } from "./tools/index.ts"

export function startTelemetry(context: FeatureContext<TelemetrySettings & { dbPath: string }>): void {
  const { host, settings, sessions, attention, activity, tui, tellUser, shutdown } = context
  const { dbPath, retentionDays, dedupWindow } = settings
  const store = openStore(dbPath, tellUser, { retentionDays })
  const { journal } = store
  const recorder = callRecorder(journal, dedupWindow)
  const abandonment = watchAbandonment(context, journal)

  async function reset(): Promise<void> {
    await store.reset()
    recorder.forget()
  }

  const tools = settings.tools ? adaptiveTools({ ...store, reset }) : []
  const ownTools = new Set(tools.map((tool) => tool.name))
  for (const tool of tools) host.model.defineTool(tool)
  if (settings.experimentalActive) startEnrichment(context, store, ownTools)

  host.calls.onCall((call) => {
    if (!ownTools.has(call.tool)) abandonment.noteActivity(call.sessionId, recorder.record(call))
  })
  host.calls.onStep((step) => {
    journal.append(stepEvent(step, Date.now()))
    abandonment.noteActivity(step.sessionId)
  })
  activity.on((repair) => journal.append(repairEvent(repair, Date.now())))
  attention.onEvent((change) => {
    const event = questionEvent(change, Date.now())
    // A shutdown closes every question without anyone deciding it, so such a question stays recorded as waiting.
    if (event && !(event.action === "closed" && shutdown.aborted)) journal.append(event)
  })
  sessions.onTurnEnd(() => void store.catchUp())
  shutdown.addEventListener("abort", () => journal.seal(), { once: true })
  tui.provideHistory(store.history)
}
