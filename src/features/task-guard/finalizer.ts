// Asks a child for the report that it did not give, in one turn without tools.
import type { FeatureContext } from "../../core/index.ts"
import type { Message } from "../../port/sessions.ts"
import type { Finalizer, SubagentEnd } from "../../port/subagents.ts"
import { parseModel } from "../../port/model-name.ts"
import { describeError } from "../../support/text.ts"
import { type Diagnosis, lacksMarker } from "./diagnose.ts"
import type { Resolution } from "./repair.ts"
import type { TaskGuardSettings } from "./settings.ts"
import { abortedBeforeReply, lastStatement, messagesSince, repliesOf } from "./turn.ts"
import { reportsNothing } from "./wording.ts"

const PROMPT =
  "Your report did not reach the agent that gave you this task. Write it now, complete but brief. " +
  "Report only what was done and found, and what is unfinished. Do no further work, and claim nothing unchecked."

/** The function that this returns resolves to undefined after an abort. */
export function createFinalizer(
  { host, sessions, settings, log, tellUser }: FeatureContext<TaskGuardSettings>,
  runTurn: Finalizer,
) {
  const { finalizerAgent: name, finalizeTimeoutMs } = settings

  /** Undefined means the child's own model. */
  async function chooseModel() {
    const named = parseModel(settings.finalizerModel)
    if (!named || (await host.model.exists(named))) return named
    tellUser(
      `taskGuard.finalizerModel is ${JSON.stringify(settings.finalizerModel)}, which OpenCode does not know. The subagent's own model is used.`,
    )
    return undefined
  }

  return async (
    { childId, agent }: SubagentEnd,
    diagnosis: Diagnosis,
    before: Message[],
    signal: AbortSignal,
  ): Promise<Resolution | undefined> => {
    const marker = lacksMarker("", agent, settings)
      ? ` Put your conclusion under a line that reads exactly: ${settings.finalMarker}`
      : ""
    const earlierIds = new Set(before.map(({ id }) => id))
    const timeout = AbortSignal.timeout(finalizeTimeoutMs)
    const failure = await chooseModel()
      .then((model) => runTurn({ childId, prompt: PROMPT + marker, model }, AbortSignal.any([signal, timeout])))
      .catch((error) => {
        log.warn("The finalizer failed", error)
        return describeError(error)
      })
    const timedOut = timeout.aborted
    if (signal.aborted) return undefined

    const since = messagesSince(await host.sessions.transcript(childId), earlierIds)
    const replies = repliesOf(since).filter((each) => each.agent === name)
    const reply = replies.at(-1)
    const aborted = reply?.ending === "aborted" || abortedBeforeReply(sessions.get(childId), since)
    if (aborted && !timedOut) return undefined
    const said = lastStatement(replies).text.trim()
    if (reply?.ending === "stop" && reply.text.trim() && !reportsNothing(said)) {
      // After a dropped connection, the model may continue where its reply broke off, so the first part is kept.
      const fragment =
        diagnosis.problem === "dropped" && !said.includes(diagnosis.text.trim()) ? `${diagnosis.text.trim()}\n\n` : ""
      return { problem: diagnosis.problem, remedy: "finalized", text: fragment + said }
    }

    const error = reply?.error ?? failure
    const cause = `a request for its report ${timedOut ? "timed out" : `brought none${error ? `: ${error}` : ""}`}`
    // Prefer the child's own text to an incomplete reply from the finalizer.
    const text = diagnosis.text || said
    return { problem: diagnosis.problem, remedy: text ? "partial" : "error", text, cause }
  }
}
