// Each way in which a child can end, and which comes first when several fit.
import { expect, test } from "bun:test"
import { diagnose, diagnoseEarlierCall } from "../../../src/features/task-guard/diagnose.ts"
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
  [
    "a failure, a report and a blank",
    [said("", "error"), prompt(), working(LONG), said("")],
    FAILED,
    {},
    "failed late",
  ],
  [
    "a failure, a compaction and a report",
    [said("", "error"), prompt(), compaction(), said("Found.")],
    FAILED,
    {},
    "failed late",
  ],
  ["a restart that the host waited for", [said("", "error"), prompt(), said("Found.")], {}, {}, undefined],
  ["an overflow that the host mended", [said("", "error"), compaction(), said("")], {}, {}, "empty finalize"],
  ["a failure before any reply", [], FAILED, {}, "failed fail"],
  ["a refused tool call", [working("I will")], {}, {}, "failed fail"],
  ["a missing marker", [said(`${LONG} ## Verdict`)], EYE, {}, "unmarked finalize"],
  ["a missing marker, also when frugal", [said(LONG)], EYE, FRUGAL, "unmarked finalize"],
  ["a marker with space around it", [said("Fine.\r\n  ## Verdict \r\nShip.")], EYE, {}, undefined],
  ["a marker with a no-break space", [said("## Verdict\nFine.")], EYE, { finalMarker: "##\u00a0Verdict" }, undefined],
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
  ["the same, when frugal", [working("Next."), said("")], EYE, FRUGAL, "empty use-partial"],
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
  ["a long note and an empty list", [working(LONG), said("[]")], {}, {}, undefined],
  ["a long note and a denial", [working(LONG), said("The build has not finished.")], {}, {}, undefined],
  ["a long note and a cross", [working(LONG), said("❌")], {}, {}, undefined],
  ["a long note and a version range", [working(LONG), said("It fails on Node 18 and above.")], {}, {}, undefined],
  ["several blocks", [said("A. B.", "stop", { split: true })], {}, {}, "split recover"],
  ["a drop and the rest", [said("Fir", "dropped"), prompt(), said("st.")], {}, {}, "split recover"],
  ["a drop and a fresh start", [said("Fir", "dropped"), said("First.")], {}, {}, undefined],
  [
    "a drop and a reworded start",
    [said("The leak is most probably in cache", "dropped"), said("\nThe leak is most probably in pool.ts.")],
    {},
    {},
    undefined,
  ],
  [
    "a drop, another look and a fresh start",
    [said(LONG, "dropped"), working(""), said(`${LONG.slice(0, 30)}.`)],
    {},
    {},
    undefined,
  ],
  [
    "a dropped plan, its work and a report",
    [said(LONG, "dropped"), working("", ["edit"]), said("Fixed.")],
    {},
    {},
    undefined,
  ],
  [
    "a continued report, a new prompt and its answer",
    [said(LONG, "dropped"), said("End."), prompt(), said("Yes, both.")],
    {},
    {},
    undefined,
  ],
  ["a drop before any text", [said("", "dropped"), said("First.")], {}, {}, undefined],
  ["a drop at the end", [said("Fir", "dropped")], {}, {}, "dropped finalize"],
  ["an announcement", [working(""), said("Now let me write the migration:")], {}, {}, "unfinished finalize"],
  ["the same, when frugal", [working(""), said("Now let me write it:")], {}, FRUGAL, "unfinished use-partial"],
  ["the step limit", [working(""), said(LONG, "step-limit")], {}, {}, "step-limit fail"],
  ["an agent of one step", [said(LONG, "step-limit")], {}, {}, undefined],
  ["a pause, which the host may call a failure", [said("So", "paused")], FAILED, {}, "paused fail"],
  ["a report from before the call, by the clock", [said("Found.", "stop", { at: 0 })], {}, {}, undefined],
  ["nothing at all, with no minimum", [said("")], {}, { minReportChars: 0 }, "empty finalize"],
  ["a report of an earlier call", [said(LONG, "stop", { id: "old" }), said("")], {}, {}, "empty finalize"],
])("%s", (_, transcript, call, settings, expected) => {
  const diagnosis = judge(transcript, call, settings)
  expect(diagnosis && `${diagnosis.problem} ${diagnosis.treatment}`).toBe(expected)
})

test.each([
  "Fixed the null check in auth.ts. Time to review and merge.",
  "The bug is in pool.ts:40. Let's fix it in a separate PR.",
  "All 14 tests pass. I'll finish here.",
  "I could not find config.yaml. I need to check with you before creating it.",
  "Jetzt habe ich alle Tests repariert.",
  "Теперь сборку можно запускать без ошибок.",
  "让我意外的是，所有测试都通过了。",
  "Şimdi hiç hata görmüyorum.",
  "Je vais bien, merci.",
  "<think>, <tool_call> and <invoke> are the three tags that the parser strips.",
  "<tool_call> (line 40 of parser.ts) is never closed, which causes the bug.",
  "<think> 标签在 parser.ts 第 40 行被移除。",
  "[TOOL_CALLS] is Mistral's token; see parser.ts:40.",
  "<reasoning>The patch is safe because the lock is held.</reasoning>",
  '{"name":"shell","args":["-c","make"]}',
  'Here is what the model sent:\n<tool_call>{"name":"read","arguments":{}}</tool_call>',
  "<think>Easy.</think>The leak is in pool.ts.",
])("%j is healthy", (text) => {
  expect(judge([working(""), said(text)])).toBeUndefined()
})

test.each([
  ['Let me read the file.\n<tool_call>{"name":"read","arguments":{}}</tool_call>', "unfinished"],
  ["<think>Hm.</think>Now let me write the migration:", "unfinished"],
  ["Let me tail the logs:", "unfinished"],
  ["Here is my report:", "unfinished"],
  ["I should read the file first, then decide.\n</think>", "empty"],
  ['{"name":"read","arguments":{}}\n{"name":"grep","arguments":{}}', "empty"],
])("%j is %s", (text, problem) => {
  expect(judge([working(""), said(text)])).toMatchObject({ problem, treatment: "finalize" })
})

const noting = () => working("Updating the list.", ["todowrite"])
test.each([
  ["a remark on the to-do list", [working(LONG), noting()], {}],
  ["a compaction and such a remark", [said(LONG), compaction(), prompt(), noting()], {}],
  ["a compaction, though it is one line", [said("The migration is complete."), compaction(), prompt()], {}],
  ["two compactions", [said(LONG), compaction(), prompt(), said("Done."), compaction(), prompt()], {}],
  ["a restart", [said("", "error"), prompt(), working(LONG)], FAILED],
  ["a drop and another look", [said(LONG, "dropped"), working("")], {}],
])("a report is kept with the last reply, past %s", (_, before, call) => {
  const transcript = [...before, said("Nothing is left to do.")]
  const all = transcript.filter(({ role, text }) => role === "assistant" && text).map(({ text }) => text.trim())
  expect(judge(transcript, call).text).toBe(all.join("\n\n"))
})

test.each([
  ["Call `pool.", "Close()` there."],
  ["```go\npool.", "Close()\n```"],
  ['{"cause":"A leak.', 'Close it."}'],
])("nothing is put between the halves %j and %j", (first, second) => {
  expect(judge([said(first, "dropped"), said(second)]).text).toBe(first + second)
})

test.each([
  ["a report", [said("Found.")], {}, undefined],
  ["a blank", [said("")], {}, "empty use-partial"],
  ["a blank after a report", [working(LONG), said("")], {}, "empty recover"],
  ["a failure", [said("Half", "error")], FAILED, "failed fail"],
  ["a missing marker", [said("Found.")], EYE, undefined],
  ["messages that are out of sight", [], {}, undefined],
])("a child that was called again is neither asked nor waited for: %s", (_, own, changes, expected) => {
  const call = { agent: "general", earlierIds: new Set(), failed: false, output: own.at(-1)?.text ?? "", ...changes }
  const transcript = [...own, prompt(), said("The next call's text.", "length")]
  const diagnosis = diagnoseEarlierCall(transcript, new Set(own.map(({ id }) => id)), call, settingsWith())
  expect(diagnosis && `${diagnosis.problem} ${diagnosis.treatment}`).toBe(expected)
})

test("the newest text joins the pieces of a continued reply", () => {
  expect(judge([working("Before."), said("Fir", "length"), said("st.", "length"), said("")]).text).toBe("First.")
})

test("the cause is the provider's, else the host's", () => {
  expect(judge([said("", "error", { error: "Quota" })], FAILED).cause).toBe("Quota")
  expect(judge([working("")], FAILED).cause).toBe("Boom")
})
