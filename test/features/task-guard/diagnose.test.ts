// Each way in which a child can end, and which comes first when several fit.
import { expect, test } from "bun:test"
import { diagnose } from "../../../src/features/task-guard/diagnose.ts"
import { compaction, LONG, prompt, said, settingsWith, working } from "./fixtures.ts"

const FAILED = { failed: true, output: "Boom" }
const EYE = { agent: "eye-review" }
const FRUGAL = { finalizeIncomplete: false }

function judge(transcript, call = {}, settings = {}) {
  const output = transcript.at(-1)?.text ?? ""
  return diagnose(
    transcript,
    { agent: "general", earlierIds: new Set(["old"]), failed: false, output, ...call },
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
  ["a failure", [working(LONG), said("", "error")], { ...FAILED, ...EYE }, {}, "failed wait"],
  ["a failure that the host calls complete", [said("Half", "error")], {}, {}, "failed wait"],
  ["a failure and a restart under way", [said("", "error"), prompt(), said("", "running")], FAILED, {}, "failed wait"],
  ["a failure and a report", [said("", "error"), prompt(), said("Found.")], FAILED, {}, "failed late"],
  [
    "the same, on a host that calls it complete",
    [said("", "error"), prompt(), said("Found.")],
    { output: "" },
    {},
    "failed late",
  ],
  ["a failure and an announcement", [said("", "error"), prompt(), said("Let me check.")], FAILED, {}, "failed wait"],
  ["a restart that the host waited for", [said("", "error"), prompt(), said("Found.")], {}, {}, undefined],
  ["an overflow that the host mended", [said("", "error"), compaction(), said("")], {}, {}, "empty finalize"],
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
  ["a cut tool call, then a report", [said("So", "length", { tools: ["edit"] }), said("Done.")], {}, {}, undefined],
  ["a compaction", [working(LONG), compaction()], { output: "Summary" }, {}, "compacted finalize"],
  ["a report after a compaction", [compaction(), said("Done.")], {}, {}, undefined],
  ["a blank end after a report", [working(LONG), said(" \n")], {}, FRUGAL, "empty recover"],
  ["a report that the host dropped", [said(LONG)], { output: "" }, {}, "empty recover"],
  ["an empty end after a remark", [working(LONG), working("Next."), said("")], {}, {}, "empty finalize"],
  ["the same, when frugal", [working("Next."), said("")], EYE, FRUGAL, "empty settle"],
  ["a plan that work followed", [working(LONG), working("", ["shell"]), said("")], {}, {}, "empty finalize"],
  ["a plan beside its work", [working(LONG, ["read", "edit"]), said("")], {}, {}, "empty finalize"],
  ["a plan that ends on its first step", [working(`${LONG} Let me read it:`), said("")], {}, {}, "empty finalize"],
  ["a report, notes and a blank", [working(LONG), working("", ["todowrite"]), said("")], {}, {}, "empty recover"],
  ["a report and markup", [working(LONG), said("</think>")], {}, {}, "empty recover"],
  [
    "a call of the child's own tool as text",
    [working("", ["db_query"]), said('{"name":"db_query","arguments":{}}')],
    {},
    {},
    "empty finalize",
  ],
  ["a report and a sign-off", [working(LONG), said("Done.")], {}, {}, "split recover"],
  [
    "the same, with the marker in the report",
    [working(`${LONG}\n## Verdict`), said("Done.")],
    EYE,
    {},
    "split recover",
  ],
  ["a long note and a short answer", [working(LONG), said("42")], {}, {}, undefined],
  ["a plan, its work and a sign-off", [working(LONG), working("", ["edit"]), said("Done.")], {}, {}, undefined],
  [
    "a report, a compaction and a last line",
    [said("42"), compaction(), prompt(), said("I have no steps left.")],
    {},
    {},
    "split recover",
  ],
  [
    "a report, a compaction and a longer one",
    [said(LONG), compaction(), prompt(), said(`New. ${LONG}`)],
    {},
    {},
    undefined,
  ],
  ["a report, a new prompt and its answer", [said(LONG), prompt(), said("Yes, both.")], {}, {}, undefined],
  ["several blocks", [said("A. B.", "stop", { split: true })], {}, {}, "split recover"],
  ["a drop and the rest", [said("Fir", "dropped"), prompt(), said("st.")], {}, {}, "split recover"],
  ["a drop and a fresh start", [said("Fir", "dropped"), said("First.")], {}, {}, undefined],
  ["a drop before any text", [said("", "dropped"), said("First.")], {}, {}, undefined],
  ["a drop at the end", [said("Fir", "dropped")], {}, {}, "dropped finalize"],
  ["an announcement", [working(""), said("Now let me write the migration:")], {}, {}, "unfinished finalize"],
  ["the same, when frugal", [working(""), said("Now let me write it:")], {}, FRUGAL, "unfinished settle"],
  ["the step limit", [working(""), said(LONG, "step-limit")], {}, {}, "step-limit fail"],
  ["an agent of one step", [said(LONG, "step-limit")], {}, {}, undefined],
  ["a pause, which the host may call a failure", [said("So", "paused")], FAILED, {}, "paused fail"],
  ["a report from before the call, by the clock", [said("Found.", "stop", { at: 0 })], {}, {}, undefined],
  ["nothing at all, with no minimum", [said("")], {}, { minReportChars: 0 }, "empty finalize"],
  ["a report of an earlier call", [said(LONG, "stop", { id: "old" }), said("")], {}, {}, "empty finalize"],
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
