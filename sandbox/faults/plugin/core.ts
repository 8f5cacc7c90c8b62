// Takes the place of src/core/create.ts: the real one, with a point in every handler that a feature gives to the core.
import { createCore as createReal } from "../../../src/core/create.ts"
import { withPoints } from "./companion.ts"
import { pointsOf } from "./points.ts"

export function createCore(input) {
  const core = createReal(input)
  const points = pointsOf(input.paths.directory)
  const [sessions, attention, roots] = ["sessions", "attention", "roots"].map((name) =>
    withPoints(points, name, core[name]),
  )
  // The core passes these on, and so has the only handler that the host knows.
  const messages = withPoints(points, "sessions", { onHumanMessage: core.host.sessions.onHumanMessage })
  const host = Object.create(core.host, { sessions: { value: { ...core.host.sessions, ...messages } } })
  return { ...core, host, sessions, attention, roots }
}
