// Guardian's messages, for tests and scenarios.
export const FLAG_ONLY = { "opencode-guardian": true }
export const REMEDIATION = {
  ...FLAG_ONLY,
  "opencode-guardian-provenance": "p1",
  "opencode-guardian-kind": "remediation",
}
export const VISIBLE = { ...REMEDIATION, "opencode-guardian-kind": "visible" }

export const FIELDS = {
  source: "guardian",
  action: "question_required",
  kind: "choice",
  auto_select: "forbidden",
  handoff_id: "h1",
}

export const withBlock = (lines) =>
  ["[opencode-guardian remediation]", "Ask before you go on.", "", "[OPENCODE_HANDOFF:v1]", ...lines].join("\n")

/** A field that is set to undefined is left out. */
export const handoffText = (overrides = {}) =>
  withBlock(
    Object.entries({ ...FIELDS, ...overrides }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}=${value}`],
    ),
  )
