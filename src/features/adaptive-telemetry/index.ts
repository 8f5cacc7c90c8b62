// Adaptive telemetry: a passive, local record of how tools, agents and models perform.
import type { FeatureContext } from "../../contracts/feature.ts"
import type { History } from "../../contracts/report.ts"
import { watchAbandonment } from "./abandonment.ts"
import { startEnrichment } from "./enrichment/index.ts"
import { sentTexts } from "./enrichment/sent-texts.ts"
import { callRecorder } from "./recorder.ts"
import type { TelemetrySettings } from "./settings.ts"
import { storeFiles } from "./store/files.ts"
import { openStore } from "./store/store.ts"
import { activityEvent, stepEvent } from "./to-events.ts"
import { adaptiveTools } from "./tools/index.ts"

/** Returns the way to read the record back for a TUI. */
export function startTelemetry(
  context: FeatureContext<TelemetrySettings & { dbPath: string }>,
): () => Promise<History> {
  const { host, settings, activity, tellUser, shutdown } = context
  const { dbPath, retentionDays, dedupWindow } = settings
  const files = storeFiles(dbPath)
  const store = openStore(dbPath, tellUser, { retentionDays })
  const { journal } = store
  const recorder = callRecorder(journal, dedupWindow)
  const abandonment = watchAbandonment(host.sessions, journal)

  async function reset(): Promise<void> {
    await store.reset()
    recorder.forget()
  }

  const tools = settings.tools ? adaptiveTools({ ...store, reset }) : []
  const ownTools = new Set(tools.map((tool) => tool.name))
  for (const tool of tools) host.model.defineTool(tool)
  if (settings.experimentalActive) startEnrichment(host, { files, journal, sent: sentTexts(files), ownTools })

  host.calls.onCall((call) => {
    if (!ownTools.has(call.tool)) abandonment.noteActivity(call.sessionId, recorder.record(call))
  })
  host.calls.onStep((step) => {
    journal.append(stepEvent(step, Date.now()))
    abandonment.noteActivity(step.sessionId)
  })
  activity.on((done) => journal.append(activityEvent(done, Date.now())))
  host.sessions.onIdle(() => void store.catchUp())
  shutdown.addEventListener("abort", () => journal.seal(), { once: true })
  return store.history
}
