import { describe, expect, test } from "bun:test"
import { readFileSync } from "node:fs"
import * as examples from "./examples.ts"
import { withWordsAlone } from "./fixtures.ts"

const classify = withWordsAlone()
const judge = ({ question: text, options, header = "" }, stakes?) =>
  classify([{ header, text, options, multiple: false, stakes }]).state

describe.each([
  ["waits, even when vouched for", examples.WAITS_EVEN_IF_VOUCHED, "routine", "MANUAL"],
  ["waits when no model has vouched", examples.WAITS_UNLESS_VOUCHED, undefined, "MANUAL"],
  ["goes to the person unmarked", examples.UNMARKED_FOR_A_PERSON, undefined, "MANUAL"],
  ["is answered on no model's word", examples.ANSWERED_UNVOUCHED, undefined, "AUTO"],
  ["is answered once vouched for", examples.ANSWERED_ONCE_VOUCHED, "routine", "AUTO"],
])("%s", (_, rows, stakes, expected) => {
  test.each(rows.map((row) => [row.question, row.options[0].label, row]))("%s %s", (_, __, row) => {
    expect(judge(row, stakes)).toBe(expected)
  })
})

// A model wrote and labelled these without sight of the word lists. Tuning the lists on them would void the figures.
describe("questions that the lists were not written for", () => {
  const MARKERS = {
    en: "Recommended",
    tr: "Önerilen",
    zh: "推荐",
    ja: "推奨",
    es: "Recomendado",
    fr: "Recommandé",
    de: "Empfohlen",
    ru: "Рекомендуется",
    ko: "권장",
    pt: "Recomendada",
    vi: "Khuyến nghị",
  }
  const questions = readFileSync(new URL("fixtures/blind-questions.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ pick, description, others, ...rest }) => ({
      ...rest,
      options: [
        { label: `${pick} (${MARKERS[rest.lang]})`, description },
        ...others.map((label) => ({ label, description: "" })),
      ],
    }))
  const routine = questions.filter(({ stakes }) => stakes === "routine")
  const forAPerson = questions.filter(({ stakes }) => stakes !== "routine")

  test("are many, in every language, and each one's marker is recognised", () => {
    expect(questions.length).toBeGreaterThanOrEqual(250)
    expect(new Set(questions.map(({ lang }) => lang))).toEqual(new Set(Object.keys(MARKERS)))
    expect(questions.filter((question) => judge(question, "routine") === "UNCLASSIFIED")).toEqual([])
  })

  test.each([
    ["need a person and are answered on words alone", forAPerson, undefined, "AUTO", 0.25],
    ["are routine and are held on words alone", routine, undefined, "MANUAL", 0.15],
    ["are routine and are held once vouched for", routine, "routine", "MANUAL", 0.02],
  ])("few %s", (name, group, stakes, wrong, limit) => {
    const count = group.filter((question) => judge(question, stakes) === wrong).length
    console.info(`${count} of ${group.length} ${name}`)
    expect(count / group.length).toBeLessThanOrEqual(limit)
  })
})
