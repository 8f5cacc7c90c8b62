import { describe, expect, test } from "bun:test"
import fc from "fast-check"
import { createPolicy } from "../../../src/features/smart-questions/policy.ts"
import { settingsWith, subquestion, withWordsAlone } from "./fixtures.ts"

const classifier = withWordsAlone()
const classify = (options, rest = {}) => classifier([subquestion(options, rest)], false)
const fallBack = (options, rest = {}) => classifier([subquestion(options, rest)], true)

describe("recommendations", () => {
  test.each([
    "Blue (Recommended)",
    "[SQ:recommended] Blue",
    "Blue ( RECOMMENDED )",
    "Do not migrate (Recommended)",
    "No (Recommended)",
    "Tie the knot (Recommended)",
    "Safe (slower, Recommended)",
    "Safe (recommended; slower)",
    "Back up first (Recommended, skipping is not recommended)",
    "Back up first (skipping is not recommended) [SQ:recommended]",
    "Mavi (ÖNERİLEN)",
    "Mavi (O\u0308nerilen)",
    "蓝色（推荐）",
    "蓝色（较慢，推荐）",
    "Синий (РЕКОМЕНДУЕТСЯ)",
    "SQLite (recommended for this size)",
    "File lock (recommended here)",
    "Vitest (recommended for your setup)",
    "Vitest (strongly recommended)",
    "Vitest (recommended since Vite is there)",
    "공백 두 칸 (권장)",
    "공백 두 칸(추천)",
    "YAML (рекомендую)",
    "Tabela única (Recomendada)",
    "Hai dấu cách (Khuyến nghị)",
    "兩個空格（建議）",
  ])("%s is marked", (label) => {
    expect(classify(["Other", label])).toEqual({
      state: "AUTO",
      picks: [[label]],
      unmarkedPicks: [false],
      isVouched: false,
    })
  })

  test.each([
    "Not Recommended",
    "Blue (not recommended)",
    "Blue (NOT  Recommended)",
    "Blue (not-recommended)",
    "Blue, not (Recommended)",
    "Blue not [SQ:recommended]",
    "Blue (less recommended)",
    "Blue (not really recommended)",
    "Blue (unrecommended)",
    "Blue (Recommended only on Windows)",
    "Jest (Recommended on Windows)",
    "Jest (recommended for large projects)",
    "Jest (recommended for your team if it knows Jest)",
    "Jest (not recommended here)",
    "Jest (Recommended: only on Windows)",
    "Jest (recommended in these cases: Windows)",
    "탭 (비추천)",
    "Tab (không khuyến nghị)",
    "定位字元（不建議）",
    "Use the recommended settings",
    "蓝色（不推荐）",
    "青 (非推奨)",
    "Blau (nicht empfohlen)",
    "Azul (no recomendado)",
    "Синий (не рекомендуется)",
  ])("%s is not", (label) => {
    expect(classify(["Other", label])).toEqual({ state: "UNCLASSIFIED", problems: [{ index: 0, problem: "unmarked" }] })
  })

  test("descriptions count only where no label is marked, and never against a label's advice", () => {
    expect(classify([["A", "(Recommended)"], "B"]).picks).toEqual([["A"]])
    expect(classify([["A", "(Recommended)"], "B (Recommended)"]).picks).toEqual([["B (Recommended)"]])
    expect(classify([["A", "(Recommended) B is not recommended"], "B"]).picks).toEqual([["A"]])
    expect(classify([["A (not recommended)", "(Recommended)"], "B"]).state).toBe("UNCLASSIFIED")
  })

  test.each([
    ["Uses less memory. Recommended.", true],
    ["Recommended. Uses less memory.", true],
    ["Uses less memory — recommended for this size", true],
    ["更省内存。推荐。", true],
    ["Uses more memory. Not recommended.", false],
    ["Uses less memory. Recommended on Windows.", false],
    ["Old runtime (recommended: Node 22)", false],
    ["Old. Recommended in our 2019 guide, now deprecated.", false],
    ["recommended.config.js is loaded", false],
    ["Follows the recommended layout.", false],
    ["Streaming is what the docs recommended.", false],
  ])("the description %j marks its option: %p", (description, marks) => {
    expect(classify(["Other", ["Streaming", description]]).picks).toEqual(marks ? [["Streaming"]] : undefined)
  })

  test("two marks are ambiguous in a single choice, and both taken in a multiple one", () => {
    const options = ["A", "B (Recommended)", "C (Recommended)"]
    expect(classify(options).problems).toEqual([{ index: 0, problem: "ambiguous" }])
    expect(classify(options, { multiple: true }).picks).toEqual([options.slice(1)])
  })

  test("a configured marker is text, not a pattern", () => {
    const custom = withWordsAlone({ recommendedMarkers: ["*", "best"] })
    expect(custom([subquestion(["Asbestos", "B *"])], false).picks).toEqual([["B *"]])
    expect(custom([subquestion(["A (not best)", "B (Recommended)"])], false).state).toBe("UNCLASSIFIED")
  })

  test("a fallback keeps marked picks, and otherwise takes the first candidate", () => {
    const subquestions = [
      ["A", "B (Recommended)"],
      ["C", "D (Recommended)", "E (Recommended)"],
      ["F", "G"],
    ].map((o) => subquestion(o))
    expect(classifier(subquestions, true)).toEqual({
      state: "AUTO",
      picks: [["B (Recommended)"], ["D (Recommended)"], ["F"]],
      unmarkedPicks: [false, true, true],
      isVouched: false,
    })
  })
})

describe("questions for a person", () => {
  const safe = "Blue (Recommended)"

  test.each([
    ["manual-marker", [safe], { text: "Which? [sq: MANUAL]" }],
    ["manual-marker", [safe], { header: "[SQ_DECISION:manual]" }],
    ["manual-marker", [safe, ["Red", "［SQ：manual］"]], {}],
    ["tripwire", ["A", "B"], { text: "Run RM   -RF build?" }],
    ["tripwire", [[safe, "This is İRREVERSİBLE"]], {}],
    ["tripwire", ["No, use git reset --hard (Recommended)"], {}],
    ["tripwire", ["Yes, delete them (Recommended)"], {}],
    ["tripwire", ["Now de\u200blete it (Recommended)"], {}],
    ["tripwire", ["No-confirm delete (Recommended)"], {}],
    ["tripwire", ["提交并push（推荐）"], {}],
    ["tripwire", ["I’ll run it myself (Recommended)"], {}],
    ["no-options", [], {}],
    ["duplicate-label", [["Same", "(Recommended)"], "same "], {}],
  ])("%s: %j %j", (reason, options, rest) => {
    expect(classify(options, rest)).toMatchObject({ state: "MANUAL", reason })
  })

  test.each([
    [["No, don't delete (Recommended)"]],
    [["Don’t push (Recommended)"]],
    [["Do not merge (Recommended)"]],
    [["Use a pushdown parser (Recommended)"]],
    [[safe, ["Delete everything", "rm -rf"]]],
    [[safe, "Twin", "Twin"]],
  ])("%j is safe to answer", (options) => {
    expect(classify(options).state).toBe("AUTO")
  })

  test.each([
    "git push origin main --force",
    "git push origin main -f",
    "git push origin +topic",
    "git reset HEAD~3 --hard",
    "rm -r src/",
    "rm -r -f src",
    "rm -f -r src",
    "DELETE FROM users",
    "git checkout .",
    "git checkout -- src",
    "find . -delete",
    "kubectl -n prod delete",
    "kubectl -n shop delete deployment web",
  ])("%s trips the wire", (command) => {
    expect(classify([safe], { text: `Run ${command}?` }).reason).toBe("tripwire")
    const stakes = "routine"
    expect(classify(["Yes (Recommended)"], { text: `Run ${command}?`, stakes }).reason).toBe("tripwire")
    expect(classify([[safe, `Runs ${command}`]], { stakes }).reason).toBe("tripwire")
    expect(classify(["No (Recommended)"], { text: `Run ${command}?`, stakes }).state).toBe("AUTO")
  })

  test.each(["git checkout -b topic", "git reset --soft HEAD~1", "kubectl -n prod get pods", "the soft-delete tests"])(
    "%s does not",
    (command) => {
      expect(classify([safe], { text: `Run ${command}?` }).state).toBe("AUTO")
    },
  )

  test("a fallback pick is checked like any other", () => {
    expect(fallBack(["Deploy", "Wait"])).toEqual({ state: "MANUAL", reason: "tripwire", detail: "deploy" })
    expect(fallBack(["A (not recommended)", "B"]).reason).toBe("advised-against")
    expect(fallBack(["A (推奨しない)", "B"]).reason).toBe("advised-against")
    expect(fallBack([["A", "Not recommended."], "B"]).reason).toBe("advised-against")
  })

  test("a dangerous pick outranks another subquestion's missing mark", () => {
    expect(classifier([subquestion(["A", "B"]), subquestion(["Publish (Recommended)"])], false).reason).toBe("tripwire")
  })

  test("an unmarked question in the narrow net is not sent back, whoever has vouched", () => {
    expect(classify(["Yes", "No"], { text: "Deploy to production now?", stakes: "routine" }).reason).toBe("tripwire")
  })

  test("the built-in commands go with manualOnPatterns, and not with manualOnWords", () => {
    const asked = [subquestion(["Keep going (Recommended)"], { text: "Run rm -rf data?" })]
    expect(withWordsAlone({ manualOnWords: ["billing"] })(asked).state).toBe("MANUAL")
    expect(withWordsAlone({ manualOnPatterns: [] })(asked).state).toBe("AUTO")
  })

  test("fallbackOnManual lifts the marker but not the tripwire", () => {
    const lenient = withWordsAlone({ fallbackOnManual: true, extraManualPatterns: ["prod.db"] })
    expect(lenient([subquestion([safe], { text: "[SQ:manual] prodxdb?" })], false).state).toBe("AUTO")
    expect(lenient([subquestion([safe], { text: "[SQ:manual] prod.db?" })], false).detail).toBe("prod.db")
  })
})

test("500 options and megabytes of near misses are classified", () => {
  const noise = ["( ", "not ", ", recommende", "[sq:", "\u0301\u0316", " "].map((piece) => piece.repeat(100_000))
  const options = Array.from({ length: 500 }, (_, index) => [`Option ${index} (Recommended)`, noise[index] ?? ""])
  expect(classify(options, { multiple: true, text: noise.join("") }).picks[0]).toHaveLength(500)
}, 60_000)

test("under any policy, every pick was on offer and none is dangerous or advised against", () => {
  const label = fc
    .tuple(
      fc.constantFrom("Red", "Blue", "Green", "Yes, delete it", "Run rm -rf x", "Teal", "Pink"),
      fc.string({ unit: "grapheme", maxLength: 3 }),
      fc.constantFrom("", " (Recommended)", " (Recommended)", " (Not Recommended)"),
    )
    .map(([name, noise, mark]) => `${name} ${noise}${mark}`)
  const anyStep = fc
    .tuple(fc.array(label, { maxLength: 4 }), fc.boolean())
    .map(([o, multiple]) => subquestion(o, { multiple }))
  const policies = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"].map((name) =>
    createPolicy(settingsWith({ unclassifiedQuestionPolicy: name, fallbackOnManual: true })),
  )
  let answered = 0

  const property = fc.property(
    fc.array(anyStep, { maxLength: 2 }),
    fc.nat(3),
    fc.nat(4),
    (subquestions, policy, corrections) => {
      const decision = policies[policy](subquestions, {
        answers: 0,
        repeats: 0,
        corrections,
        correctionsInRow: corrections,
      })
      if (decision.state !== "AUTO") return
      answered++
      expect(decision.picks).toHaveLength(subquestions.length)
      for (const [index, picks] of decision.picks.entries()) {
        expect(subquestions[index].multiple ? picks.length >= 1 : picks.length === 1).toBe(true)
        for (const pick of picks) {
          expect(subquestions[index].options.filter((option) => option.label === pick)).toHaveLength(1)
          expect(pick).not.toMatch(/delete|rm -rf|Not Recommended/)
        }
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 1000 })
  expect(answered).toBeGreaterThan(50)
})
