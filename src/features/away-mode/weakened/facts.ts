// What a test file holds: its tests, assertions and rows, and the ways in which it gets round them.
import { groupBy } from "./change.ts"
import { ASSERTION, isLiteral, isName, isString, type Statement, statementsOf } from "./statements.ts"

export interface Fact extends Omit<Statement, "indent"> {
  /** A `skip` is suspect anywhere, and a `mark`, `detour` or `mock` only where it is added to what was there. */
  kind: "test" | "assertion" | "row" | "skip" | "mark" | "detour" | "mock" | "other"
  path: string
  /** The test or helper that it is in, or "". */
  scope: string
}

const SKIP = [
  /\b(it|test|describe|suite|context|t|this|ctx|concurrent|serial)\.(skip\w*|only|todo|fails|failing|fixme|runIf|if)\b|^(x(it|test|describe|context)|fit|fdescribe|pending)[(.]/,
  /^(it|test|describe)\("",\{[^}]{0,200}\b(skip|todo|only)\b|^(it|test|describe)\[|^if\(.{0,200}\)(it|test|describe)\(|\bretryTimes\(|\bthis\.retries\(|\bprocess\.exit(\(0?\)|Code=0)/,
  /\b(mark|pytest|unittest|self)\.(skip\w*|xfail|importorskip|expectedFailure|flaky|exit)\b|^@(skip|expectedFailure)|\bSkipTest\b|^__test__=/,
  /\b(collect_ignore\w*|pytest_(ignore_collect|collection_modifyitems|runtest_(makereport|call|protocol)|pyfunc_call|sessionfinish)|load_tests)\b|\b_?[eE]xit\(0\)/,
  /\.Skip(f|Now)?\(|^#!?\[(ignore|cfg_attr|cfg\((?!test\)))|@([\w.]{0,40}\.)?(Disabled|Ignore|Enabled)|\bassum(e[A-Z]\w*|ingThat)\(|\bAssumptions\.|^@Test\(enabled=false/,
]
/** A skip that depends on the machine is ordinary in a new test. */
const CONDITIONAL_SKIP =
  /\b(skipIf|runIf|skipif|skipUnless|importorskip|assum(e[A-Z]\w*))\((?![tT]rue|[fF]alse)|@(Enabled|Disabled)(On|If|For)/
/** These turn an existing test off, or on its head, and are ordinary in a new one. */
const MARK =
  /^((public )?abstract class|#\[should_panic|@Tag\(|@Category\(|@Test\(expected|pytestmark=|@pytest\.mark\.(?!parametrize|asyncio|usefixtures|timeout))/
const DETOUR =
  /^(return|continue|break|if|while|catch|except|setTimeout)\b|\.catch\(|\b(suppress|recover|catch_unwind)\(|^(\w+ )?(want|expected)\w*:?=[a-z_][\w.]*$(?<!true|false|nil|null)|\b(of |in |range |each\()\w+(\.iter\(\))?(\.(slice|filter|skip|take)\(|\[\d*:\d*\])/
const MOCK =
  /\b((jest|vi)\.(mock|doMock|spyOn)|mock\.(module|method)|sinon\.(stub|replace)|patch(\.object)?|setattr|setitem|mock|spy|mockStatic|expect\.extend)\(|^sys\.modules\[|^[\w.]+=(lambda|jest\.fn|vi\.fn|(Magic)?Mock|func\()/
const REDEFINES =
  /^((const|let|var|function|def|class|macro_rules!) ?|global(This)?\.)?(expect|assert(\.\w+|_eq|Equals?)?|it|test)(=[^>]|$|\((?<=^(function|def) \w+\())/
export const IMPORT = /^(import|from|use|package|export\{)\b|=(await )?(require|import)\(""\)/
const TABLE = /\b(each|forEach|parametrize|params|for|range|\w*(Source|[cC]ases|CASES)|tests|table|Stream)\b|^\{/
const FAILS = /^(\w+\.(Error|Fatal|Fail)\w*\((?!\)\S)|throw new|raise AssertionError|panic!)/
export const TOLERANCE = /^(\w+ ){0,4}\w{0,30}(eps|epsilon|tol|tolerance|delta)(:\w+)?:?=/i

/** The rows of a table: the outermost items of a list that hold a value. */
function rowsOf({ tokens, code }: Statement): string[][] {
  if (/^(#\[(test_)?case|@example)\(/.test(code)) return [tokens]
  const table = TABLE.test(code)
  const rows: string[][] = []
  let [depth, listDepth, start] = [0, 0, 0]
  for (const [at, token] of tokens.entries()) {
    const [last, next] = [tokens[at - 1] ?? "", tokens[at + 1] ?? ""]
    if (depth === listDepth && depth > 0 && ",)]}".includes(token)) {
      rows.push(tokens.slice(start, at))
      start = at + 1
      if (token !== ",") listDepth = 0
    }
    if (")]}".includes(token)) depth--
    if (!"([{".includes(token)) continue
    depth++
    const isList =
      token === "(" ? /^(of|in|asList)$/.test(last) : token === "{" || !/^[\w)\]]/.test(last) || /^(of|in)$/.test(last)
    if (listDepth === 0 && isList && next !== "]" && (table || "([{".includes(next)))
      [listDepth, start] = [depth, at + 1]
  }
  const textRows = table ? tokens.filter((token) => token.includes("\n")).flatMap((token) => token.split("\n")) : []
  return [...rows.filter((row) => row.some(isLiteral)), ...textRows.map((row) => [`"${row.trim()}"`])]
}

export function factsOf(path: string, text: string): Fact[] {
  const statements = statementsOf(path, text)
  const uses = groupBy(
    statements.flatMap(({ tokens }) => tokens),
    String,
  )
  const facts: Fact[] = []
  const scopes: { name: string; indent: number; dead: boolean }[] = []
  const defined = new Set<string>()
  const marks: Statement[] = []
  let [annotated, hasTests] = [false, false]
  for (const [at, statement] of statements.entries()) {
    const { code, tokens, indent } = statement
    while ((scopes.at(-1)?.indent ?? -1) >= indent && !(facts.at(-1)?.kind === "test" && /[jt]sx?$/.test(path)))
      scopes.pop()
    const outer = scopes.at(-1)
    const add = (kind: Fact["kind"], part: Omit<Statement, "indent"> = statement) =>
      facts.push({ kind, path, scope: scopes.at(-1)?.name ?? "", tokens: part.tokens, code: part.code })
    const previous = statements[at - 1]?.code ?? ""
    if (SKIP.some((pattern) => pattern.test(code)) || REDEFINES.test(code)) {
      const conditional = CONDITIONAL_SKIP.test(code) || (outer && previous.startsWith("if") && /skip\w*\(/i.test(code))
      if (!conditional) add("skip")
      else if (outer && !/^(@|it\b|test\b|describe\b)/.test(code)) add("mark")
      else marks.push(statement)
    }
    if (code.startsWith("func TestMain(") && !text.includes(".Run(") && !/\(m[,)]/.test(text)) add("skip")
    if (IMPORT.test(code) && tokens.some((token) => /fake|stub|__mocks__/i.test(token))) add("mock")
    if (IMPORT.test(code) || (tokens.length === 1 && isString(tokens[0] ?? ""))) continue
    if (MARK.test(code)) marks.push(statement)
    annotated ||= /^(@(Test|ParameterizedTest|RepeatedTest|TestFactory)\b|#\[(\w+::)?(rs)?test)/.test(code)

    const title = /^(it|test|specify|Deno\.test)[(.](?!describe|before|after|use|extend)|^t\.Run\(""/.test(code)
      ? tokens.findLast((token, index) => isString(token) && tokens[index - 1] === "(" && tokens[index + 1] === ",")
      : undefined
    const [, keyword, name = title] =
      /^(const) (\w+)=(?:async)?\(\)=>$/.exec(code) ??
      /\b(def|class|fn|fun|void|func|function|mod)(?: |\(\w+\*\w+\))(\w+)/.exec(code) ??
      []
    if (name) {
      const byName =
        keyword === "def"
          ? name.startsWith("test")
          : keyword === "func" && /^(Test(?![a-z]|Main$)|Example|Fuzz)/.test(name)
      const isTest = !outer?.dead && Boolean(title || byName || (annotated && !/private|static/.test(code)))
      const neverCalled =
        /^(def|fn|func|function|void|const)$/.test(keyword ?? "") &&
        uses.get(name)?.length === 1 &&
        !/^(export|pub |TestMain|set_?up|tear_?down)/i.test(keyword === "func" || keyword === "def" ? name : code)
      const plainClass = /^class (?!Test)\w+(\(object\))?:$/.test(code) && uses.get(name)?.length === 1
      // Python keeps only the last of two functions with one name.
      if (byName && keyword === "def" && defined.size === defined.add(`${outer?.name} ${name}`).size) add("skip")
      scopes.push({ name, indent, dead: plainClass || (!isTest && (outer?.dead || (neverCalled && hasTests))) })
      if (isTest || (keyword === "mod" && (statements[at + 1]?.indent ?? 0) <= indent))
        add("test", { tokens: [name], code: "" })
      if (isTest) for (const mark of marks.splice(0)) add("mark", mark)
      hasTests ||= isTest
      annotated = false
    }
    if (scopes.at(-1)?.dead) continue

    const guardsFailure = /^(else )?if\b/.test(code) && FAILS.test(statements[at + 1]?.code ?? "")
    const isMessage = FAILS.test(code) && /^(else )?if\b/.test(previous)
    if (isMessage) continue
    if (guardsFailure || (!keyword && ASSERTION.test(code)) || TOLERANCE.test(code) || /m\.Run\(\)/.test(code)) {
      add("assertion")
      if (/^if\b|\.catch\(/.test(code) && !guardsFailure) add("detour")
    } else {
      // A condition with its one statement on the same line leaves the rest of the test to run.
      const isAside =
        code.startsWith("if(") &&
        (statements[at + 1]?.indent ?? 0) <= indent &&
        !/return|continue|break|^if\([^)]*\)$/.test(code)
      if (MOCK.test(code)) add("mock")
      else if (DETOUR.test(code) && !isAside) add("detour")
      else if (!name && !/^(describe|context|suite)\(|^@DisplayName|^,/.test(code)) add("other")
      for (const row of rowsOf(statement)) add("row", { tokens: row, code: "" })
    }
  }
  // These two are comments, which the statements leave out.
  for (const [line] of path.endsWith(".go")
    ? text.matchAll(/^\/\/(go:build| \+build).*|\/\/ (Unordered o|O)utput:.*/gm)
    : [])
    facts.push({
      kind: line.includes("utput:") ? "assertion" : "detour",
      path,
      scope: "",
      tokens: [`"${line}"`, "output"],
      code: "//",
    })
  return facts
}

export const literalsOf = (fact: Fact) => fact.tokens.filter(isLiteral)
export const namesOf = (fact: Fact) => fact.tokens.filter(isName)
