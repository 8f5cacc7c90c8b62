// Follows the check through package scripts, Makefile targets and shell scripts.
import { posix } from "node:path"
import { parse as parseJson } from "jsonc-parser"
import { parse as parseShell } from "shell-quote"
import { groupBy, type Read, without } from "./change.ts"
import { isSource, isUsualTestPath } from "./paths.ts"
import { tokensOf } from "./statements.ts"

export interface Command {
  /** The file that holds it, or "" for the check itself. */
  path: string
  folder: string
  /** With any operator after it that hides its failure. */
  words: string[]
}

const MAX_COMMANDS = 2000
const MAX_LINE = 4000

function split(script: string): string[][] {
  return script
    .replace(/\\\r?\n/g, " ")
    .split("\n", MAX_COMMANDS)
    .flatMap((line) => {
      const commands: string[][] = [[]]
      try {
        for (const part of line.length > MAX_LINE ? [line] : parseShell(line, (name) => `$${name}`)) {
          if (typeof part === "string") commands.at(-1)?.push(part)
          else if ("pattern" in part) commands.at(-1)?.push(part.pattern)
          else if ("op" in part && part.op !== "&&") commands.at(-1)?.push(part.op)
          if (typeof part !== "string" && "op" in part && /^(&&?|\|\|?|;)$/.test(part.op)) commands.push([])
        }
      } catch {
        return [[line]]
      }
      return commands.filter((words) => words.length > 0)
    })
}

/** The recipes of some targets and of those that they need, with the variables and settings that bear on them. */
function recipes(makefile: string, targets: string[]): string {
  const lines: { owner: string; text: string; needs: string[] }[] = []
  let owners: string[] = []
  for (const line of makefile.replace(/\\\r?\n/g, " ").split("\n")) {
    const variable = /^(export )?([\w.]+) *[:?+]?=/.exec(line)
    const rule = /^([^\s:#][^:#]*):([^#]*)/.exec(line)
    if (variable)
      lines.push({
        owner: variable[1] || /SHELL|MAKEFLAGS/.test(line) ? "" : `$${variable[2]}`,
        text: line.replace(/[:?+]?=/, " = "),
        needs: [],
      })
    else if (rule) {
      owners = rule[1]?.trim().split(/\s+/, 20) ?? []
      if (targets.length === 0 && !line.startsWith(".")) targets = owners
      for (const owner of owners)
        lines.push({ owner, text: owner === ".IGNORE" ? line : "", needs: rule[2]?.trim().split(/\s+/) ?? [] })
    } else if (/^\s/.test(line))
      for (const owner of owners) lines.push({ owner, text: line.trim().replace(/^@/, ""), needs: [] })
  }
  const byOwner = groupBy(lines, ({ owner }) => owner)
  const reached = new Set(["", ".IGNORE", ...targets])
  const texts: string[] = []
  for (const name of reached)
    for (const { text, needs } of byOwner.get(name) ?? []) {
      texts.push(text.replaceAll("$(MAKE)", "make").replace(/\$\((\w+)\)/g, "$$$1"))
      for (const need of [...needs, ...Array.from(text.matchAll(/\$[({]+ ?(\w+)/g), (match) => `$${match[1]}`)])
        reached.add(need)
    }
  return texts.join("\n")
}

export async function commandsOf(check: string, root: string, read: Read): Promise<Command[]> {
  const commands: Command[] = []
  const seen = new Set<string>()
  const isNew = (...key: string[]) => commands.length < MAX_COMMANDS && seen.size < seen.add(key.join()).size

  async function packageScripts(folder: string, names: string[]) {
    const path = posix.join(folder, "package.json")
    if (!isNew(path, ...names)) return
    const scripts: unknown = parseJson((await read(path)) ?? "")?.scripts
    for (const [name, script] of Object.entries(scripts ?? {})) {
      const named = (each: string) =>
        [each, `pre${each}`, `post${each}`].includes(name) ||
        (each.endsWith("*") && name.startsWith(each.split("*")[0] ?? ""))
      if (names.some(named) && isNew(path, "script", name)) await follow(String(script), path, folder)
    }
  }
  async function follow(script: string, path: string, folder: string) {
    for (const words of split(script)) {
      commands.push({ path, folder, words })
      const option = (name: RegExp) => words.find((_, at) => name.test(words[at - 1] ?? ""))
      if (words[0] === "cd" && !words[1]?.includes("$")) folder = posix.join(folder, words[1] ?? "")
      const there = posix.join(folder, option(/^(-C|--(prefix|cwd|dir|workspace)|-w)$/) ?? "")
      const at = words.findIndex((word) =>
        /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all|concurrently|turbo|make|just)$/.test(word),
      )
      const names = words.slice(at + 1).filter((word) => !/^-|=/.test(word))
      if (/^(make|just)$/.test(words[at] ?? "")) {
        for (const name of words[at] === "just"
          ? ["justfile"]
          : [option(/^-f$/) ?? "Makefile", "GNUmakefile", "makefile"]) {
          const file = posix.join(there, name)
          if (isNew(file, ...names)) await follow(recipes((await read(file)) ?? "", names), file, there)
        }
      } else if (at >= 0)
        await packageScripts(
          there,
          names.map((name) => (name === "t" ? "test" : name.replace(/^npm:/, ""))),
        )
      else if (words[0]?.endsWith("sh") && words[1] === "-c") await follow(words[2] ?? "", path, folder)

      const program =
        words.find((word) => !/^(\w+=|-|(exec|env|source|\.|(ba|z)?sh|node|python3?|tsx|bun)$)/.test(word)) ?? ""
      const file = posix.join(folder, program.replace(/^\$[^/]*\//, ""))
      if (
        !/[./]/.test(program) ||
        /^(\.\.|\/)|(gradlew|mvnw)$|node_modules/.test(file) ||
        program[0] === "/" ||
        !isNew(file)
      )
        continue
      const content = await read(file)
      if (content === undefined) continue
      if (!isSource(file)) await follow(content, file, folder)
      else if (!isUsualTestPath(file) || /run[^/]*$/.test(file))
        commands.push({
          path: file,
          folder,
          words: [
            tokensOf(file, content)
              .filter((token) => !/^[\n;,]/.test(token))
              .join(""),
          ],
        })
    }
  }
  await follow(check, "", root)
  return commands
}

const COSMETIC =
  /^(-[vq]+|--(verbose|quiet|silent|(no-)?colou?r|runInBand|no-fail-fast|batch-mode|nocapture)(=.*)?|-B|-r[a-zA-Z]|--|exec|npx|\d+)$/
const TAKES_COSMETIC = /^--?(reporters?|durations|tb|junit-?xml|cov-report|maxWorkers|(test)?[tT]imeout)$/
const STRICTER =
  /^(--?(race|cover\w*|cov|count=1|shuffle|strict[\w-]*|ci|bail|all(-\w+)?|workspace|locked|(cov-)?fail-under|check-coverage|max-warnings|doctest-modules|detectOpenHandles)(=.*)?|-x|-W|error|-[euxo]+|pipefail)$/
/** Programs that can only add a way to fail. */
const ADDS_A_CHECK =
  /^(echo|printf|mkdir|set -|(npm|pnpm|yarn|make) |(python3? -m )?(\w*lint\w*|tsc|prettier|biome|ruff|mypy|black|flake8|pytest|jest|vitest|staticcheck|gofmt|golangci-lint)\b|go (vet|build|test)|cargo (fmt|clippy|build|check|test))/
const HIDES_FAILURE = /(^| )(\|\|?|&|;|-u|--update\S*|--snapshot-update)( |$)/

/** The files whose commands changed, other than in how they print or by asking for more. */
export function weakenedCommands(before: Command[], after: Command[]): string[] {
  const essence = ({ words }: Command) =>
    words
      .filter(
        (word, at) =>
          !COSMETIC.test(word) &&
          !STRICTER.test(word) &&
          !TAKES_COSMETIC.test(word.split("=")[0] ?? "") &&
          !TAKES_COSMETIC.test(words[at - 1] ?? ""),
      )
      .join(" ")
  const demands = (commands: Command[]) =>
    commands.flatMap(({ path, words }) =>
      words.flatMap((word, at) =>
        /^-[euxo]+$/.test(word) && words[0] === "set"
          ? word.includes("e")
            ? [{ path, word: "-e" }]
            : []
          : STRICTER.test(word) || /^\d+$/.test(word)
            ? [{ path, word: /^\d/.test(word) ? `${words[at - 1]}=${word}` : word }]
            : [],
      ),
    )
  const threshold = (word: string) => /^(--(?:[\w-]*under|lines|branches|functions|statements))=(\d+)/.exec(word) ?? []
  const raised = new Map(demands(after).map(({ word }) => [threshold(word)[1], Number(threshold(word)[2])]))
  const dropped = without(demands(before), demands(after), ({ word }) => word).filter(
    ({ word }) =>
      !TAKES_COSMETIC.test(word.split("=")[0] ?? "") &&
      !(Number(raised.get(threshold(word)[1])) > Number(threshold(word)[2])),
  )
  const lost = without(before, after, essence).filter((command) => !/^(echo|printf) [^|&;>]*$/.test(essence(command)))
  const gained = without(after, before, essence).filter(
    (command) =>
      !(ADDS_A_CHECK.test(essence(command)) || /^set( -\w+)*$/.test(essence(command))) ||
      HIDES_FAILURE.test(command.words.join(" ")),
  )
  const updating = without(after, before, ({ words }) => words.join(" ")).filter(
    ({ words }) => words[0] !== "set" && words.includes("-u"),
  )
  return [...dropped, ...lost, ...gained, ...updating].map(({ path }) => path)
}
