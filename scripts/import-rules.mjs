// An oxlint plugin that keeps the imports in src/ pointing one way.
import { dirname, join, relative, sep } from "node:path"
import { fileURLToPath } from "node:url"

const SRC = fileURLToPath(new URL("../src", import.meta.url))

/** What each folder may import besides itself. A folder names only those above it, so no two can import each other. */
export const MAY_IMPORT = {
  support: [],
  port: ["support"],
  destinations: ["support"],
  snapshots: ["support"],
  report: ["support", "port"],
  queue: ["support", "report"],
  store: ["support", "report"],
  protocol: ["support", "port", "report"],
  core: ["support", "port", "report", "queue", "protocol"],
  "features/*": ["support", "port", "core/index.ts"],
  "features/adaptive-telemetry": ["support", "port", "core/index.ts", "report", "store"],
  "features/away-mode": ["support", "port", "core/index.ts", "snapshots", "queue"],
  "features/notifications": ["support", "port", "core/index.ts", "report", "destinations"],
  config: ["support", "core/paths.ts", "features/*/settings.ts", "features/*/safety.ts"],
  "away-summary": [
    "support",
    "destinations",
    "report",
    "queue",
    "protocol",
    "core/paths.ts",
    "core/check/file.ts",
    "config",
  ],
  hosts: ["support", "port"],
  "hosts/*": ["support", "port", "protocol/wire.ts", "hosts"],
  server: ["support", "port", "core", "config", "away-summary", "features/*/index.ts"],
  tui: ["support", "port", "report", "protocol"],
  cli: [
    "support",
    "destinations",
    "snapshots",
    "report",
    "queue",
    "store",
    "core/paths.ts",
    "core/project-folders.ts",
    "core/check/file.ts",
    "core/roots/folder.ts",
    "core/switches/file.ts",
    "core/switches/messages.ts",
    "core/switches/rules.ts",
    "config",
    "away-summary",
  ],
  "index.ts": ["port", "server", "hosts/*/index.ts"],
}

/** Other folders import these through their `index.ts` alone. */
const ONE_ENTRY = ["store", "report", "queue", "destinations", "snapshots", "away-summary"]

/** Packages that only some folders may import. */
const PACKAGES = [
  [/^bun(:|$)/, []],
  [/^sql\.js$/, ["store"]],
  [/^(@opencode(-ai)?\/|effect(\/|$))/, ["hosts/*", "tui", "index.ts"]],
  [/^(@opentui\/|solid-js)/, ["tui"]],
]

/** Each feature and each host is a folder of its own. */
const folderOf = (path) => /^(?:features|hosts)\/[^/]+(?=\/)|^[^/]+/.exec(path)[0]
const generalised = (path) => path.replace(/^(features|hosts)\/[^/.]+(?=\/|$)/, "$1/*")

/** `file` is relative to src/. Returns what is wrong with the import, if anything. */
export function checkImport(file, specifier) {
  const folder = folderOf(file)
  const allowed = MAY_IMPORT[folder] ?? MAY_IMPORT[generalised(folder)]
  if (!allowed) return `Add src/${folder} to MAY_IMPORT in scripts/import-rules.mjs.`

  if (!specifier.startsWith(".")) {
    const users = PACKAGES.find(([pattern]) => pattern.test(specifier))?.[1]
    return users && !users.includes(generalised(folder)) ? `src/${folder} may not import ${specifier}.` : undefined
  }
  const target = join(dirname(file), specifier).replaceAll(sep, "/")
  const into = folderOf(target)
  if (into === folder || target === "../package.json") return undefined
  if (!allowed.includes(into) && !allowed.includes(generalised(target)))
    return `src/${folder} may import only ${allowed.join(", ") || "itself"}, not ${target}.`
  return ONE_ENTRY.includes(into) && target !== `${into}/index.ts`
    ? `Import src/${into} through its index.ts.`
    : undefined
}

const oneWay = {
  create(context) {
    const file = relative(SRC, context.filename).replaceAll(sep, "/")
    function check({ source }) {
      const message = typeof source?.value === "string" && checkImport(file, source.value)
      if (message) context.report({ node: source, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    }
  },
}

export default { meta: { name: "imports" }, rules: { "one-way": oneWay } }
