// Model steps on V2. Only the event that opens one names its agent and model.
import type { SessionStructuredError } from "@opencode/client/promise"
import type { FailedRequest, FinishedStep } from "../../port/calls.ts"
import { createFeed } from "../../support/boundary.ts"
import { inFlight } from "../in-flight.ts"
import { countTokens, endingOf } from "../usage.ts"
import { toFailure } from "./failure.ts"
import type { V2 } from "./runtime.ts"
import { watchSideRequests } from "./side-requests.ts"

/** These come from the model's reply or from the config, and not from a failure of the provider. */
const NOT_THE_PROVIDERS = /^provider\.(?:content-filter|invalid-output|no-route)$/

export type Steps = ReturnType<typeof watchSteps>

export function watchSteps(v2: V2) {
  const authors = inFlight<Pick<FinishedStep, "agent" | "model">>()
  v2.onEvent("session.step.started", ({ data: { sessionID, agent, model } }) =>
    authors.set(sessionID, { agent, model: { provider: model.providerID, id: model.id } }),
  )

  const finished = createFeed<FinishedStep>(v2.boundary, "a finished step", () => {
    // Without a call, a reply at the output limit is only continued, and that is no loop.
    const withCall = inFlight<string>()
    v2.onEvent("session.tool.input.started", ({ data }) => withCall.set(data.sessionID, data.assistantMessageID))
    const noteStep = watchSideRequests(v2, finished.emit)
    for (const type of ["session.step.ended", "session.step.failed"] as const) {
      v2.onEvent(type, ({ data }) => {
        const { sessionID: sessionId, assistantMessageID: id, tokens, cost = 0 } = data
        if (!tokens) return
        // A step that began before the plugin was reloaded has no known author.
        const author = authors.get(sessionId) ?? { agent: "unknown", model: v2.modelOf(sessionId) }
        const counted = countTokens(tokens)
        const ending = withCall.peek(sessionId) === id ? endingOf(data.finish, counted) : undefined
        const step = { id, sessionId, ...author, ...counted, cost, ending }
        noteStep(step)
        finished.emit(step)
      })
    }
  })

  const failed = createFeed<FailedRequest>(v2.boundary, "a failed request", () => {
    v2.onEvent("session.retry.scheduled", ({ data }) => fail(data.sessionID, data.error))
    v2.onEvent("session.execution.failed", ({ data }) => fail(data.sessionID, data.error))
  })

  function fail(sessionId: string, error: SessionStructuredError): void {
    const author = authors.get(sessionId)
    const isProviders = error.type.startsWith("provider.") && !NOT_THE_PROVIDERS.test(error.type)
    if (author && isProviders) failed.emit({ sessionId, ...author, failure: toFailure(error) })
  }

  return { authorOf: (sessionId: string) => authors.get(sessionId), onFinished: finished.on, onFailed: failed.on }
}
