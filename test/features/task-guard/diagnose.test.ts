// Each way in which a child can end, and which comes first when several fit.
import { expect, test } from "bun:test"
import { diagnose } from "../../../src/features/task-guard/diagnose.ts"
import { compaction, LONG, said, settingsWith, working } from "./fixtures.ts"

const FAILED = { failed: true, output: "Boom" }
const EYE = { agent: "eye-review" }
const FRUGAL = { finalizeIncomplete: false }

function judge(transcript, call = {}, settings = {}) {
  const output = transcript.at(-1)?.text ?? ""
  return diagnose(
    transcript,
    { agent: "general", startedAt: 1, failed: false, output, ...call },
    settingsWith(settings),
  )
}

test.each([
  ["a report", [said("Done.")], {}, {}, undefined],
  ["an abort, after a filter too", [said("", "content-filter"), said("", "aborted")], FAILED, {}, undefined],
  ["a child that is at work again", [said(""), said("", "running")], {}, {}, undefined],
  ["a filter", [said("Bef", "content-filter")], { ...FAILED, ...EYE }, {}, "filtered wait"],
  ["a filter and a turn under way", [said("", "content-filter"), working("On it")], {}, {}, "filtered wait"],
  ["a filter and an empty turn", [working(LONG), said("", "content-filter"), said("")], {}, {}, "filtered wait"],
  ["a filter and a report", [said("", "content-filter"), said("Done.")], FAILED, {}, "filtered late"],
  ["a failure", [working(LONG), said("", "error")], { ...FAILED, ...EYE }, {}, "failed fail"],
  ["a failure that the host calls complete", [said("Half", "error")], {}, {}, "failed fail"],
  ["a failure before any reply", [], FAILED, {}, "failed fail"],
  ["a refused tool call", [working("I will")], {}, {}, "failed fail"],
  ["a missing marker", [said(`${LONG} ## Verdict`)], EYE, {}, "unmarked finalize"],
  ["a missing marker, also when frugal", [said(LONG)], EYE, FRUGAL, "unmarked finalize"],
  ["a marker with space around it", [said("Fine.\r\n  ## Verdict \r\nShip.")], EYE, {}, undefined],
  ["no prefixes", [said("Fine.")], EYE, { finalizeAgentPrefixes: [] }, undefined],
  ["an empty end without the marker", [working(LONG), said("")], EYE, {}, "empty finalize"],
  ["an empty end after the marker", [working(`${LONG}\n## Verdict`), said("")], EYE, {}, "empty recover"],
  ["the token limit", [said(LONG, "length")], {}, {}, "cut finalize"],
  ["the token limit as a failure", [said(LONG, "length")], FAILED, {}, "cut finalize"],
  ["a continued reply", [said("Fir", "length"), said("st.")], {}, {}, "cut finalize"],
  ["a cut tool call, then a report", [said("So", "length", { calledTools: true }), said("Done.")], {}, {}, undefined],
  ["a compaction", [working(LONG), compaction()], { output: "Summary" }, {}, "compacted finalize"],
  ["a report after a compaction", [compaction(), said("Done.")], {}, {}, undefined],
  ["a blank end after a report", [working(LONG), said(" \n")], {}, FRUGAL, "empty recover"],
  ["a report that the host dropped", [said(LONG)], { output: "" }, {}, "empty recover"],
  ["an empty end after a remark", [working(LONG), working("Next."), said("")], {}, {}, "empty finalize"],
  ["the same, when frugal", [working("Next."), said("")], EYE, FRUGAL, "empty settle"],
  ["nothing at all, with no minimum", [said("")], {}, { minReportChars: 0 }, "empty finalize"],
  ["a report of an earlier call", [said(LONG, "stop", { at: 0 }), said("")], {}, {}, "empty finalize"],
])("%s", (_, transcript, call, settings, expected) => {
  const finding = judge(transcript, call, settings)
  expect(finding && `${finding.problem} ${finding.treatment}`).toBe(expected)
})

test("the newest text joins the pieces of a continued reply", () => {
  expect(judge([working("Before."), said("Fir", "length"), said("st.", "length"), said("")]).text).toBe("First.")
})

test("the cause is the provider's, else the host's", () => {
  expect(judge([said("", "error", { error: "Quota" })], FAILED).cause).toBe("Quota")
  expect(judge([working("")], FAILED).cause).toBe("Boom")
})
