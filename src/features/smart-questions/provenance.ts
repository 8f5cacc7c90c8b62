// Recognises Guardian's messages by their metadata, which cannot be faked by typing text.
import type { UserMessage } from "../../port/sessions.ts"

const FLAG = "opencode-guardian"
const PROVENANCE = "opencode-guardian-provenance"
const KIND = "opencode-guardian-kind"

type Origin = Pick<UserMessage, "metadata" | "synthetic">

/** Only a remediation message from Guardian can carry a handoff. */
export function isRemediation({ metadata, synthetic }: Origin): boolean {
  const { [FLAG]: flag, [PROVENANCE]: provenance, [KIND]: kind } = metadata
  if (flag !== true) return false
  if (provenance === undefined && kind === undefined) return synthetic
  return typeof provenance === "string" && provenance !== "" && kind === "remediation"
}

/** A message from Guardian does not count as a human message, although the host may store it as one. */
export function isFromGuardian(origin: Origin): boolean {
  return isRemediation(origin) || (origin.metadata[FLAG] === true && origin.metadata[KIND] === "visible")
}
