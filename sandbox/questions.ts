// What becomes of a question, for scenarios that ask many.
import type { Project } from "./hosts/project.ts"

/** With a deferral, a question that waits comes back too, so no sleep has to show that nothing happens. */
export const EAGER = { smartQuestions: { timeoutMs: 0, deferAfterMs: 1 } }

/** "answered" or "waits" under `EAGER`, or else what the model read. */
export async function outcome(project: Project, reply) {
  const session = await project.session([reply, "Done."])
  await session.run()
  const [result] = session.toolResults
  if (result.includes("a timer chose")) return "answered"
  return result.includes("no option picked") ? "waits" : result
}
