// Some commands exit with 1 to say "no" or "nothing found", as grep does. Such a call has not failed.
import { createRequire } from "node:module"
import type * as ShellQuote from "shell-quote"
import * as v from "valibot"
import type { FinishedCall } from "../port/calls.ts"

const MAX_COMMAND_CHARS = 10_000
const ANSWERS_WITH_1 =
  /^(?:(?:[ef]|z|bz|xz)?grep|rg|ag|ack|findstr|diff|cmp|test|\[\[?|which|type|hash|pgrep|pidof|lsof|printenv|command -v|sort -[cC]|jq(?: -\S+)* -e|git(?: -C \S+| --no-pager)* (?:grep|check-ignore|diff\b.* --(?:quiet|exit-code|no-index)|config(?: --\w+)? --get\S*|merge-base --is-ancestor|(?:show-ref|rev-parse)\b.* (?:--quiet|-q)))(?: |$)/
/** These come before the command proper. */
const PREFIX = /^(?:(?:\w+=\S*|!|then|do|env|sudo|time|timeout \S+) )*(?:\/\S*\/)?/
/** If one of these fails, it says so in the output. */
const HARMLESS = /^(?:cd|pushd|echo|printf|ls|cat|wc|head|tail|pwd|export|source|\.)(?: |$)/
/** As in "cat: a.txt: No such file or directory". */
const COMPLAINT =
  /^[\w./-]+: .*(?:no such file|permission denied|not a directory|is a directory|command not found|cannot |can't )|^(?:fatal|error): |^cannot connect /im

const ShellArgs = v.object({ command: v.pipe(v.string(), v.maxLength(MAX_COMMAND_CHARS)) })

/** The call as it is counted. Its exit code stays. */
export function withNegativeAnswerAsOk(call: FinishedCall): FinishedCall {
  const { outcome, exitCode, args, output } = call
  const isAnswer =
    outcome === "exit" && exitCode === 1 && v.is(ShellArgs, args) && isNegativeAnswer(args.command, output)
  return isAnswer ? { ...call, outcome: "ok" } : call
}

/** Whether every command from which this line's exit code 1 could have come gives it as an answer. */
function isNegativeAnswer(line: string, output: string): boolean {
  if (line.includes("pipefail") || COMPLAINT.test(output.slice(0, 2000))) return false
  const chain = lastChain(line)
  const last = chain.at(-1) ?? ""
  const answers = (command: string) => ANSWERS_WITH_1.test(command)
  // `echo` cannot be what failed, as in `test -f a && echo yes`.
  const canFail = (command: string) => !HARMLESS.test(command) || (command === last && !last.startsWith("echo"))
  return chain.some(answers) && chain.filter(canFail).every(answers)
}

/** The last command of each pipeline in the final run of `&&`. Any of them may have ended the line. */
function lastChain(line: string): string[] {
  // Loaded here, since most calls do not exit with 1.
  const { parse }: typeof ShellQuote = createRequire(import.meta.url)("shell-quote")
  // The parser takes a line break for a space, and would expand variables.
  const joined = line
    .replace(/^ *#.*/gm, "")
    .trim()
    .replace(/[;\n] *(?:fi|done)$/, "")
    .replace(/\\\n|(?<=&&|\|) *\n/g, " ")
    .replace(/\n/g, " ; ")
    .replace(/[<$]\([^()]*\)|\$\{[^}]*\}?/g, "_")
  let chain: string[][] = [[]]
  for (const token of parse(joined, (name) => `$${name}`)) {
    if (typeof token === "string") chain.at(-1)?.push(token)
    else if (!("op" in token)) break
    else if (token.op === "glob") chain.at(-1)?.push(token.pattern)
    else if (token.op === ";" || token.op === "||") chain = [[]]
    else if (token.op === "&&") chain.push([])
    else if (token.op === "|" || token.op === "|&") chain[chain.length - 1] = []
  }
  return chain.map((words) => words.join(" ").replace(PREFIX, ""))
}
