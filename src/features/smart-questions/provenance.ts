// Tells Guardian's messages from all others by their metadata, which nobody can type.
import type { UserMessage } from "../../port/sessions.ts"

const FLAG = "opencode-guardian"
const PROVENANCE = "opencode-guardian-provenance"
const KIND = "opencode-guardian-kind"

type Origin = Pick<UserMessage, "metadata" | "synthetic">

/** Only such a message can carry a handoff. */
export function isRemediation({ metadata, synthetic }: Origin): boolean {
  const { [FLAG]: flag, [PROVENANCE]: provenance, [KIND]: kind } = metadata
  if (flag !== true) return false
  if (provenance === undefined && kind === undefined) return synthetic
  return typeof provenance === "string" && provenance !== "" && kind === "remediation"
}

/** Such a message is no human turn, although the host may store it as one. */
export function isFromGuardian(origin: Origin): boolean {
  return isRemediation(origin) || (origin.metadata[FLAG] === true && origin.metadata[KIND] === "visible")
}
