// Model steps on V2. Only the event that opens one names its agent and model.
import type { FinishedStep } from "../../port/calls.ts"
import { createFeed } from "../../support/boundary.ts"
import { inFlight } from "../in-flight.ts"
import { countTokens } from "../usage.ts"
import type { V2, V2Event } from "./runtime.ts"

export type Steps = ReturnType<typeof watchSteps>

export function watchSteps(v2: V2) {
  const authors = inFlight<Pick<FinishedStep, "agent" | "model">>()
  v2.onEvent("session.step.started", ({ data: { sessionID, agent, model } }) =>
    authors.set(sessionID, { agent, model: { provider: model.providerID, id: model.id } }),
  )

  const finished = createFeed<FinishedStep>(v2.boundary, "a finished step", () => {
    v2.onEvent("session.step.ended", finish)
    v2.onEvent("session.step.failed", finish)
  })

  function finish({ data }: V2Event<"session.step.ended" | "session.step.failed">) {
    const { sessionID: sessionId, assistantMessageID: id, tokens, cost = 0 } = data
    const author = authors.get(sessionId)
    if (author && tokens) finished.emit({ id, sessionId, ...author, ...countTokens(tokens), cost })
  }

  return { authorOf: (sessionId: string) => authors.get(sessionId), onFinished: finished.on }
}
