// Adaptive telemetry: a passive, local record of how tools, agents and models perform.
import type { FeatureContext } from "../../contracts/feature.ts"
import { callRecorder } from "./recorder.ts"
import type { TelemetrySettings } from "./settings.ts"
import { openStore } from "./store/store.ts"
import { activityEvent, stepEvent } from "./to-events.ts"
import { statusTool } from "./tools/status.ts"

export function startTelemetry(context: FeatureContext<TelemetrySettings & { dbPath: string }>): void {
  const { host, settings, activity, tellUser, shutdown } = context
  const store = openStore(settings.dbPath, tellUser)
  const recordCall = callRecorder(store.journal, settings.dedupWindow)
  const tools = settings.tools ? [statusTool(store)] : []
  const ownTools = new Set(tools.map((tool) => tool.name))

  for (const tool of tools) host.model.defineTool(tool)
  host.calls.onCall((call) => {
    if (!ownTools.has(call.tool)) recordCall(call)
  })
  host.calls.onStep((step) => store.journal.append(stepEvent(step, Date.now())))
  activity.on((done) => store.journal.append(activityEvent(done, Date.now())))
  host.sessions.onIdle(() => void store.catchUp())
  shutdown.addEventListener("abort", () => store.journal.seal(), { once: true })
}
