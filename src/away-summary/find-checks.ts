// Finds the commands with which a project runs its tests. It reads a few files, and runs nothing.
import { existsSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { foldersDown, type ProjectPaths } from "../core/paths.ts"

export interface FoundCheck {
  command: string
  /** Where it was found, such as `package.json`. */
  source: string
}

const MAX_BYTES = 1024 * 1024
const LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
}
const PYTHON_LOCK_FILES = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "pdm.lock": "pdm run " }
const Manifest = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    packageManager: v.fallback(v.string(), ""),
    scripts: v.fallback(v.object({ test: v.string() }), { test: "" }),
  }),
)

/** The project's own entry points come first. `directory` is where the check would run. */
export function findChecks({ root, directory }: Pick<ProjectPaths, "root" | "directory">): FoundCheck[] {
  const has = (name: string) => existsSync(join(directory, name))
  /** In a workspace, the lock file lies further up. */
  const upwards = foldersDown(root, directory).toReversed()
  const isWindows = process.platform === "win32"
  const wrapperOr = (tool: string, wrapper: string, windowsEnding: string) =>
    has(isWindows ? wrapper + windowsEnding : wrapper) ? `${isWindows ? ".\\" : "./"}${wrapper}` : tool

  function offer(command: string, names: string[], pattern = /\S/): FoundCheck[] {
    const name = names.find((each) => pattern.test(textOf(join(directory, each))))
    return name ? [{ command, source: name }] : []
  }

  const script = manifestIn(directory)?.scripts.test.trim()
  const manager = upwards.map(packageManagerIn).find(Boolean) ?? "npm"
  // `bun test` is Bun's own runner, and not the script.
  const runScript = manager === "bun" ? "bun run test" : `${manager} test`
  const pytest = `${upwards.map((folder) => byLockFile(folder, PYTHON_LOCK_FILES)).find(Boolean) ?? ""}pytest`
  return [
    ...(script && !/no test specified/i.test(script) ? offer(runScript, ["package.json"]) : []),
    // Not `test := x`, which sets a variable.
    ...offer("make test", ["GNUmakefile", "Makefile", "makefile"], /^(?:[\w.-]+ +)*test(?: +[\w.-]+)* *:(?!:*=)/m),
    // Only a recipe that needs no argument.
    ...offer("just test", ["justfile", "Justfile", ".justfile"], /^@?test(?: +(?:\*\S+|[$+\w-]+=\S+))* *:(?!=)/m),
    ...offer("cargo test", ["Cargo.toml"]),
    ...offer("go test ./...", ["go.mod"]),
    ...[
      ...["pytest.ini", ".pytest.ini", "pytest.toml", "conftest.py"]
        .filter(has)
        .map((source) => ({ command: pytest, source })),
      ...offer(pytest, ["pyproject.toml", "tox.ini", "setup.cfg"], /^[ \t]*\[(?:tool[.:])?pytest[\].]/m),
    ].slice(0, 1),
    ...offer(`${wrapperOr("mvn", "mvnw", ".cmd")} test`, ["pom.xml"]),
    ...offer(`${wrapperOr("gradle", "gradlew", ".bat")} test`, GRADLE_FILES),
  ]
}

const GRADLE_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"]

function packageManagerIn(folder: string): string | undefined {
  const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifestIn(folder)?.packageManager ?? "")?.[1]
  return declared ?? byLockFile(folder, LOCK_FILES)
}

const byLockFile = (folder: string, byName: Record<string, string>) =>
  Object.entries(byName).find(([name]) => existsSync(join(folder, name)))?.[1]

function manifestIn(folder: string) {
  const parsed = v.safeParse(Manifest, textOf(join(folder, "package.json")))
  return parsed.success ? parsed.output : undefined
}

/** Empty for what cannot be read. Reading a pipe would block the host. */
function textOf(file: string): string {
  try {
    const stats = statSync(file)
    return stats.isFile() && stats.size <= MAX_BYTES ? new TextDecoder().decode(readFileSync(file)) : ""
  } catch {
    return ""
  }
}
