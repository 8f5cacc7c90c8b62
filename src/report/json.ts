// The report as `companion report --json` prints it.
import type { QuestionEntry, Report } from "./model.ts"

/** `why` is left out, because the public `reason` field has the same information. */
const withoutWhy = (entry: QuestionEntry) => ({ ...entry, why: undefined })

export const publicFields = (report: Report) => ({
  ...report,
  undecided: report.undecided.map(withoutWhy),
  decided: report.decided.map((entry) => (entry.type === "question" ? withoutWhy(entry) : entry)),
})
