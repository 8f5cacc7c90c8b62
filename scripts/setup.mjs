// Installs the tools and the real hosts when they are missing or outdated. It needs only Node and npm.
import { spawnSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

const root = fileURLToPath(new URL("..", import.meta.url))
const sandbox = join(root, "sandbox")
const { dependencies, optionalDependencies, devDependencies: older } = readJson(join(sandbox, "package.json"))
const current = { ...dependencies, ...optionalDependencies }

const wanted = (process.env.COMPANION_HOSTS?.match(/[^\s,]+/g) ?? []).map((version) => `opencode-${version}`)
const unknown = wanted.find((host) => !(host in current || host in older))
if (unknown) fail(`COMPANION_HOSTS names ${unknown}. Known hosts: ${Object.keys({ ...current, ...older }).join(", ")}.`)

install("the tools", root, { dev: true })
install("the OpenCode hosts", sandbox, {
  dev: process.argv.includes("--all-hosts") || wanted.some((host) => host in older),
})

function install(what, folder, { dev }) {
  if (isInstalled(folder, dev)) return
  console.error(`Installing ${what}...`)
  const command = [
    // Not `npm ci`: it refuses a lockfile that lacks the binaries of other platforms.
    "npm install --no-save --no-audit --no-fund --loglevel=error",
    // Bun and the hosts put their binaries in place with install scripts.
    "--ignore-scripts=false",
    dev ? "--include=dev" : "--omit=dev",
  ].join(" ")
  const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ["ignore", "inherit", "inherit"] })
  if (status !== 0) fail(`Could not install ${what}: "${command}" failed in ${folder}.`)
}

/** Compares the lockfile with npm's own record of what it last installed. */
function isInstalled(folder, dev) {
  const record = join(folder, "node_modules/.package-lock.json")
  if (!existsSync(record)) return false
  const installed = readJson(record).packages
  return Object.entries(readJson(join(folder, "package-lock.json")).packages)
    .filter(([path, entry]) => path !== "" && !entry.optional && (dev || !entry.dev))
    .every(([path, entry]) => installed[path]?.version === entry.version && existsSync(join(folder, path)))
}

function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"))
}

function fail(message) {
  console.error(message)
  process.exit(1)
}
