// When the work has come to an end, has the user's check run and the last reply read.
import { hasEndedWell, type RootRecord, type Rule } from "../../../core/index.ts"

export const nextExamination = (record: RootRecord) =>
  hasEndedWell(record) ? (["check", "reading"] as const).find((what) => !record.sinceMessage.findings[what]) : undefined

export const examination: Rule = {
  afterTurn(record) {
    const what = nextExamination(record)
    return what && { kind: "examine", what }
  },
}
