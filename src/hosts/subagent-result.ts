// Puts a subagent's result before the handler, in the same way on both hosts.
import type { Envelope, Repair, Subagents } from "../port/subagents.ts"

const MAX_TITLE_CHARS = 60

/** A call of the subagent tool that this process saw start. No other result is ever repaired. */
export interface Launch {
  parentId: string
  agent: string
  earlierIds: ReadonlySet<string>
  idsAtNextCall?: ReadonlySet<string>
  title: string
}

/** A result or an error, taken out of the host's markup. */
export interface Enveloped {
  childId: string
  state: string
  body: string
  stopReason?: string
}

export const NEW_CHILD: ReadonlySet<string> = new Set()

export const toTitle = (description: string) => description.slice(0, MAX_TITLE_CHARS).toWellFormed()

/** `pattern` matches the opening of the host's error for a child that ran and failed, and captures the child's id. */
export function readFailure(error: string, pattern: RegExp): Enveloped | undefined {
  const [opening, childId] = pattern.exec(error) ?? []
  return opening && childId ? { childId, state: "error", body: error.slice(opening.length) } : undefined
}

/** What stands in for the result of a child that we stopped. The hosts only say that it was cancelled. */
export const stoppedResult = (childId: string, stopReason: string | undefined): Enveloped | undefined =>
  stopReason === undefined ? undefined : { childId, state: "error", body: stopReason, stopReason }

export async function judge(
  handler: Parameters<Subagents["onEnd"]>[0],
  { launch, result, envelope }: { launch: Launch; result: Enveloped; envelope: Envelope },
  signal: AbortSignal,
): Promise<(Repair & { wrapped: string }) | undefined> {
  const { childId, state, body: output, stopReason } = result
  const verdict = await handler({ ...launch, childId, output, failed: state === "error", stopReason, envelope }, signal)
  return verdict.kind === "keep" ? undefined : { ...verdict, wrapped: envelope.wrap(verdict) }
}
