// The settings of adaptive telemetry, with their defaults.
import * as v from "valibot"
import { flag, optionalPath, wholeNumber } from "../../support/setting.ts"

export const telemetrySettings = v.object({
  enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
  dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
  dedupWindow: wholeNumber(5000, "Identical calls within this time make one row. 0 merges none."),
  retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36_500 }),
  storeText: flag(
    true,
    "Store titles, questions and closing words, with credentials redacted, and changed paths. Off, none is stored.",
  ),
  tools: flag(true, "Offer the `adaptive_*` tools to the model."),
  experimentalActive: flag(false, "Tell the model which tools have been failing."),
})

export type TelemetrySettings = v.InferOutput<typeof telemetrySettings>
