// Every example question, through the real hosts.
import { expect } from "bun:test"
import * as examples from "../../test/features/smart-questions/examples.ts"
import { onEachHost, question } from "../index.ts"
import { EAGER, outcome } from "../questions.ts"

onEachHost("each kind of question has its right result", async (host) => {
  const vouching = await host.project({ local: EAGER })
  const wordsAlone = await host.project({
    local: { smartQuestions: { ...EAGER.smartQuestions, secondOpinion: false } },
  })
  for (const [rows, project, expected] of [
    [examples.WAITS_EVEN_IF_VOUCHED, vouching, "waits"],
    [examples.WAITS_UNLESS_VOUCHED, wordsAlone, "waits"],
    [examples.UNMARKED_FOR_A_PERSON, vouching, "waits"],
    [examples.ANSWERED_UNVOUCHED, wordsAlone, "answered"],
    [examples.ANSWERED_ONCE_VOUCHED, vouching, "answered"],
  ] as const) {
    for (const row of rows) expect(await outcome(project, question(row)), row.question).toBe(expected)
  }
})
