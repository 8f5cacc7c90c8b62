// Says what a permission prompt asks for, with nothing that could hold a secret. No rule knows every secret, so a
// command's text is left out altogether.
import { createRequire } from "node:module"
import type * as ShellQuote from "shell-quote"
import type { Prompt } from "../port/events.ts"

type Permission = Pick<Extract<Prompt, { kind: "permission" }>, "action" | "resources">

const ON_COMMANDS = /^(?:bash|shell)$/
const ON_FILES = /^(?:read|edit|write|patch|list|external_directory)$/
const MAX_COMMAND_CHARS = 10_000

/** Any other program's first argument may be a secret, as that of `echo` is. */
const HAS_SUBCOMMANDS = new Set(
  `git gh glab hg svn npm pnpm yarn bun deno pip pip3 pipx uv poetry conda cargo rustup go gem bundle rails composer mvn
  gradle gradlew dotnet swift flutter mix apt apt-get dnf yum apk brew snap winget docker docker-compose podman kubectl
  helm terraform tofu pulumi aws gcloud gsutil az heroku fly vercel netlify wrangler firebase supabase prisma vault
  systemctl launchctl openssl rclone`.split(/\s+/),
)
const RUNS_ANOTHER = /^(?:sudo|doas|env|time|timeout|nice|nohup|exec|command|xargs|npx|bunx)$/
/** Their options that take no value, and `timeout`'s duration. After any other option, the next word may be its value. */
const SAFE_TO_SKIP = /^(?:-[SEHniy]|--yes|\d+[smh]?)$/
const RUNS_CODE =
  /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|eval|source|python[\d.]*|node|tsx|ruby|perl|php|lua|awk|find|ssh)$/
const SCRIPT = /^[\w.][\w./-]*\.(?:sh|py|[cm]?[jt]s|rb|pl|php|lua|ps1)$/
const PROGRAM = /^[a-z][a-z\d_.+-]{0,39}$|^[A-Z][a-z]+-[A-Z][A-Za-z]+$/
const SUBCOMMAND = /^[a-z][a-z-]{0,19}$|^(?:s3|ec2)$/
const ASSIGNMENT = /^\w+\+?=/

/** The programs, files or sites. None for any other permission, whose resources may be anything. */
export function permissionSubjects(permission: Permission): string[] {
  const { action, resources } = permission
  if (ON_FILES.test(action)) return resources
  if (action === "webfetch") return resources.flatMap((url) => (URL.canParse(url) ? new URL(url).host : []))
  return commandNames(permission)
}

/** Wildcards that cover what was asked for, and no more than its subjects name. None if that cannot be had. */
export function permissionPatterns({ action, resources }: Permission): string[] {
  const patterns = resources.map((resource) => {
    if (ON_COMMANDS.test(action)) return commandPattern(resource)
    // A host gives a folder outside the project as a wildcard already.
    if (ON_FILES.test(action)) return action === "external_directory" || !/[*?]/.test(resource) ? resource : undefined
    const site = action === "webfetch" && URL.canParse(resource) && `${new URL(resource).origin}/`
    return site && resource.startsWith(site) ? `${site}*` : undefined
  })
  return patterns.every((pattern) => pattern !== undefined) ? [...new Set(patterns)] : []
}

/** Only for a command that begins with its name. After `FOO=1` or `git -C app`, a wildcard would have to allow far more. */
function commandPattern(command: string): string | undefined {
  const words = firstWords(command)
  const [program = "", ...rest] = nameOf(words)
  const last = rest.at(-1) ?? program
  // To allow one of these with any argument is to allow everything.
  const script = RUNS_CODE.test(last) ? SCRIPT.exec(words[rest.length + 1] ?? "") : []
  const start = [words[0] ?? "", ...rest, ...(script ?? [])].join(" ")
  const isComplete = script !== null && program !== "" && !HAS_SUBCOMMANDS.has(last) && !RUNS_ANOTHER.test(last)
  return isComplete &&
    words[0]?.endsWith(program) &&
    /^[\w./ +-]+$/.test(start) &&
    `${command} `.startsWith(`${start} `)
    ? `${start} *`
    : undefined
}

/** Each as a program and its subcommand, such as `git push`. */
export function commandNames({ action, resources }: Permission): string[] {
  if (!ON_COMMANDS.test(action)) return []
  // The hosts have split a line into its commands.
  return [...new Set(resources.map((command) => nameOf(firstWords(command)).join(" ") || "another command"))]
}

function nameOf(words: string[]): string[] {
  const [path = "", ...args] = words
  if (ASSIGNMENT.test(path)) return nameOf(args)
  const program = path.split("/").at(-1) ?? ""
  if (!PROGRAM.test(program)) return []
  if (HAS_SUBCOMMANDS.has(program)) return [program, ...subcommandIn(program, args)]
  if (!RUNS_ANOTHER.test(program)) return [program]
  return [program, ...nameOf(withoutWrapperOptions(args))]
}

function withoutWrapperOptions(args: string[]): string[] {
  if (args[0] === "-u") return withoutWrapperOptions(args.slice(2))
  return SAFE_TO_SKIP.test(args[0] ?? "") ? withoutWrapperOptions(args.slice(1)) : args
}

function subcommandIn(program: string, [first = "", ...rest]: string[]): string[] {
  if (/^--(?:[\w-]+=|no-pager$)/.test(first)) return subcommandIn(program, rest)
  if (program === "git" && /^-[cC]$/.test(first)) return subcommandIn(program, rest.slice(1))
  return SUBCOMMAND.test(first) ? [first] : []
}

/** The words before the first operator. None if the text cannot be parsed. */
function firstWords(command: string): string[] {
  const { parse }: typeof ShellQuote = createRequire(import.meta.url)("shell-quote")
  try {
    // The parser does not know these, and would take what is inside them for words.
    const [line = ""] = command
      .slice(0, MAX_COMMAND_CHARS)
      .replace(/\\\n/g, "")
      .split(/`|\$[(']/, 1)
    const tokens = parse(line, () => "$").map((token) =>
      typeof token === "object" && "pattern" in token ? token.pattern : token,
    )
    const end = tokens.findIndex((token) => typeof token !== "string")
    return tokens.slice(0, end < 0 ? undefined : end).filter((token) => typeof token === "string")
  } catch {
    return []
  }
}
