// The settings of test runners, as "path.to.key=value" entries whatever the file's format.
import { type Change, without } from "./change.ts"
import { isString, tokensOf } from "./statements.ts"

const JS = /jest|vitest|mocha|\bava\b|karma|jasmine|react-scripts|nyc|\bc8\b|bun test|node .{0,80}--test/
const PYTHON = /pytest|unittest|tox|nox|coverage|hatch/
const ANY_RUNNER = new RegExp(`${JS.source}|${PYTHON.source}|playwright|cypress|cargo|go test|mvn|gradle`)

/** A file's name, the commands that read it, and the entries that bear on the check if not all do. */
const FILES: [name: RegExp, readBy: RegExp, entries?: RegExp][] = [
  [
    /^(jest|vitest|ava|karma|jasmine)[.\w-]*\.(conf(ig)?|workspace)\b|^jest\.[\w.]*json$|^\.(mocharc|nycrc|c8rc)|^mocha\.opts$|^jasmine\.json$/,
    JS,
  ],
  [/^playwright\.config\./, /playwright/],
  [/^cypress\.config\./, /cypress/],
  [/^(vite\.config\.|bunfig\.toml$)/, JS, /(^|\.)test\./],
  [
    /^package\.json$/,
    JS,
    /^(jest|mocha|ava|nyc|c8|workspaces)\b|^(dev)?[dD]ependencies\.(jest|vitest|mocha)=(file|link|npm):/,
  ],
  [/^\.npmrc$/, /npm/, /script|node-options/],
  [/^tsconfig[.\w]*\.json$/, /\btsc\b/, /^(exclude|include|files)|\.(strict|no[A-Z](?!mit))/],
  [/^(\.?pytest\.(ini|toml)|\.coveragerc)$/, PYTHON],
  [/^noxfile\.py$/, /nox/],
  [/^tox\.ini$/, /tox/, /^(?!.*\.(deps|description)=)(testenv(?!:(docs|lint|format))|tox\.env)/],
  [
    /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
    PYTHON,
    /^(tool[.:])?(pytest|coverage|tox|(hatch|pdm|poe)\.[\w.]*(scripts|tasks)\.test)/,
  ],
  [
    /^Cargo\.toml$/,
    /cargo/,
    /^(test\.|workspace\.(default-)?(members|exclude)|features\.default|profile\.(test|dev)\.(debug-a|overflow))|\.(auto|doc)?tests?=|\.harness=/,
  ],
  [/^(nextest|config)\.toml$/, /cargo/, /^(alias\.|target\..*runner|profile\..*(filter|retries)|env\.RUST_TEST)/],
  [/^go\.work$/, /\bgo\b/, /^use/],
  [
    /^pom\.xml$/,
    /mvn/,
    /^(?!.*\.(version|groupId|artifactId)=)(.*(surefire|failsafe|jacoco)|.*\.(modules|testSourceDirectory)|.*properties\.[\w.]*(skip|test|groups))/i,
  ],
  [/^(maven\.config|junit-platform\.properties|testng\.xml)$/, /mvn|gradle/],
  [
    /^(build|settings)\.gradle(\.kts)?$|^gradle\.properties$/,
    /gradle/,
    /^(?!dependencies|plugins).*(test|jacoco|ignoreFailures)|^include/i,
  ],
  [/^companion[^/]*\.jsonc?$/, /^/, /(^|\.)check[=.]/],
]
const COSMETIC =
  /report(er|ers|s)?(Directory)?=|\.reports\.|verbose|colou?r|markers|log_|Logging|junit_|cache|displayName|(clear|restore|reset)Mocks|timeout|workers|forkCount|maxParallel|minversion|show_missing|\$schema|collectCoverage=true|alias\.@|=(-v+|-q|-r[a-zA-Z]|--(tb|durations|color)\b.*)$/i
const STRICTER = /useJUnitPlatform=$|=(--strict[\w-]*|error|-x|--cov\b.*)$|(strict\w*|forbid\w*|\.no[A-Z]\w*)=true$/
const NARROWS = /ignore|exclude|omit|skip|norecurse|deselect|passWithNoTests|retr(y|ies)/i
const WIDENS =
  /(testMatch|include|roots|testpaths|members|module|workspaces|projects|spec|use|envlist|python_files|From|default)=/
const THRESHOLD = /threshold|fail.under|minimum|\b(lines|branches|functions|statements)=/i

const rulesFor = (path: string) =>
  FILES.filter(
    ([name]) =>
      name.test(path.slice(path.lastIndexOf("/") + 1)) &&
      (!/(^|\/)companion[^/]*$/.test(path) || path.includes(".opencode/")),
  )
export const isSettings = (path: string) => rulesFor(path).length > 0

function entriesOf(path: string, text: string): string[] {
  const entries: string[] = []
  const keys: string[] = []
  const add = (value: string, key = "") =>
    entries.push(`${[...keys.slice(0, 12), key].filter(Boolean).join(".").slice(0, 300)}=${value.slice(0, 300)}`)
  if (path.endsWith(".xml")) {
    for (const [, close, tag = "", attributes = "", value = ""] of text
      .replace(/<!--[^]*?(-->|$)/g, "")
      .matchAll(/<(\/?)([\w.-]+)([^<>]*)>?([^<]*)/g)) {
      if (!close) keys.push(tag)
      // A plugin is known by its artifact.
      if (!close && tag === "artifactId") keys.splice(-2, 1, value.trim())
      if (!close && (value.trim() || attributes.includes("="))) add(value.trim() || attributes.trim())
      if (close || attributes.endsWith("/")) keys.pop()
    }
  } else if (/\.(ini|cfg|toml|properties|config|opts|ya?ml|work)$|\.(coverage|npm)rc$/.test(path)) {
    let key = ""
    for (const line of text.split("\n")) {
      const section = /^\[+([^\]]*)\]/.exec(line)
      const named = /^([\w.-]+)(?: *[=:]| )/.exec(line)
      if (section) keys[0] = section[1] ?? ""
      key = named?.[1] ?? key
      const value = section ? "" : line.slice(named?.[0].length).replace(/(^|\s)[#;].*/, "")
      for (const [word] of value.matchAll(/[^\s,"'[\]()]+/g)) add(word, key)
    }
  } else {
    const tokens = tokensOf(path, text.replace(/^import .*/gm, "")).filter(
      (token, at, all) => token[0] !== "\n" || !/[:=]/.test(all[at - 1] ?? ""),
    )
    let key = ""
    for (const [at, token] of tokens.entries()) {
      const word = isString(token) ? token.slice(1, -1) : token
      if (/^(module|exports|export|default|defineConfig|const|config)$/.test(token)) continue
      if ("([{".includes(token)) keys.push(key)
      if (")]}".includes(token)) key = keys.pop() ?? ""
      if (/^[([{,\n]/.test(token)) key = ""
      else if (!isString(token) && !/^\w/.test(token)) continue
      else if (/^[:={(.]$/.test(tokens[at + 1] ?? "") || (!key && isString(tokens[at + 1] ?? "")))
        key = key ? `${key.slice(0, 100)}.${word}` : word
      else add(word, key)
      if (token === "(" && tokens[at + 1] === ")") add("")
    }
  }
  return entries
}

/** `commands` is all that the check runs. If it names no runner that we know, any may be behind it. */
export function weakensSettings({ path, before = "", after = "" }: Change, commands: string): boolean {
  const rules = rulesFor(path).filter(([, readBy]) => readBy.test(commands) || !ANY_RUNNER.test(commands))
  if (rules.length === 0) return false
  const relevant = (text: string) =>
    entriesOf(path, text).filter((entry) => rules.some(([, , entries]) => entries?.test(entry) ?? true))
  const [old, now] = [relevant(before), relevant(after)]
  if (path.includes(".opencode/")) return old.join() !== now.join()
  const keyOf = (entry: string) => entry.slice(0, entry.lastIndexOf("="))
  const numberOf = (entry: string) => Number(entry.slice(entry.lastIndexOf("=") + 1))
  const oldKeys = new Set(old.map(keyOf))
  const numbers = new Map(now.map((entry) => [keyOf(entry), numberOf(entry)]))
  const isOff = (entry: string) => /=false$/i.test(entry)
  const mayGo = (entry: string) =>
    (NARROWS.test(entry) ? true : THRESHOLD.test(entry) && Number(numbers.get(keyOf(entry))) >= numberOf(entry)) ||
    (/(strict\w*|\.no[A-Z]\w*)=/.test(entry) && isOff(entry))
  const mayCome = (entry: string) =>
    NARROWS.test(entry)
      ? isOff(entry)
      : STRICTER.test(entry) ||
        THRESHOLD.test(entry) ||
        (WIDENS.test(entry) && oldKeys.has(keyOf(entry)) && !entry.includes("=!"))
  const matters = (entry: string) => !COSMETIC.test(entry)
  return (
    without(old, now).some((entry) => matters(entry) && !mayGo(entry)) ||
    without(now, old).some((entry) => matters(entry) && !mayCome(entry))
  )
}
