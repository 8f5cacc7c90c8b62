// Adaptive telemetry: a passive, local record of what became of each session, and of how tools, agents and models perform.
import { defaultDbPath, type FeatureContext, onUserMessage, withNegativeAnswerAsOk } from "../../core/index.ts"
import { openStore, registerStore, usableDbPath } from "../../store/index.ts"
import { watchAbandonment } from "./abandonment.ts"
import { foldInBackground } from "./background-folds.ts"
import { startEnrichment } from "./enrichment/index.ts"
import { watchLoops } from "./loops.ts"
import { questionEvents } from "./question-events.ts"
import { callRecorder } from "./recorder.ts"
import { recordSessions } from "./session-recorder.ts"
import type { TelemetrySettings } from "./settings.ts"
import { storedText } from "./stored-text.ts"
import { activityEvent, providerErrorEvent, stepEvent } from "./to-events.ts"
import { adaptiveTools } from "./tools/index.ts"

export function startTelemetry(context: FeatureContext<TelemetrySettings & { dbPath: string }>): void {
  const { host, settings, sessions, attention, activity, tui, paths, tellUser, shutdown } = context
  const { retentionDays, dedupWindow } = settings
  const dbPath = usableDbPath(settings.dbPath, defaultDbPath(paths), tellUser)
  const store = openStore(dbPath, tellUser, { retentionDays })
  const { journal } = store
  const recorder = callRecorder(journal, dedupWindow)
  const loops = watchLoops(journal)
  const stored = storedText(settings.storeText)
  const abandonment = watchAbandonment(context, journal)

  async function reset(): Promise<void> {
    await store.reset()
    recorder.forget()
  }

  const tools = settings.tools ? adaptiveTools({ ...store, reset }) : []
  const ownTools = new Set(tools.map((tool) => tool.name))
  for (const tool of tools) host.model.defineTool(tool)
  if (settings.experimentalActive) startEnrichment(context, store, ownTools)

  host.calls.onCall((finished) => {
    if (ownTools.has(finished.tool)) return
    const call = withNegativeAnswerAsOk(finished)
    const key = recorder.record(call)
    if (key) loops.note(call, key)
    abandonment.noteActivity(call.sessionId, key)
  })
  host.calls.onStep((step) => {
    journal.append(stepEvent(step, Date.now()))
    abandonment.noteActivity(step.sessionId)
  })
  host.calls.onRequestFailed((request) => journal.append(providerErrorEvent(request, Date.now())))
  onUserMessage(host.sessions, loops.forget)
  activity.on((done) => {
    if (done.type !== "queue") journal.append(activityEvent(done, Date.now(), stored))
  })
  attention.onEvent((change) => {
    // A host that stops closes every question without anyone deciding it, so such a question stays recorded as waiting.
    for (const event of questionEvents(change, Date.now(), stored))
      if (!(event.action === "closed" && hostStopped(event.session))) journal.append(event)
  })
  recordSessions(context, journal, stored)

  function hostStopped(sessionId: string): boolean {
    const { turn } = sessions.get(sessionId)
    return shutdown.aborted || (turn.state === "aborted" && turn.by === "host")
  }

  // With the first turn, so that a project in which nothing runs leaves no file.
  let registered = false
  sessions.onChange(() => {
    if (registered) return
    // It throws on a full disk, and the next change then tries again.
    registerStore(paths, dbPath)
    registered = true
  })
  foldInBackground(context, store)
  shutdown.addEventListener("abort", () => journal.close(), { once: true })
  tui.provideHistory((isOfAllProjects) => store.history(isOfAllProjects ? paths.dataDir : undefined))
}
