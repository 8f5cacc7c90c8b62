// Registers scenarios as tests, of which a few run at once.
import { test } from "bun:test"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import type { Generation } from "./hosts/driver.ts"
import { Host, type HostOptions } from "./hosts/host.ts"
import { driverFor, VERSIONS } from "./hosts/versions.ts"

type Scenario = (host: Host) => Promise<unknown>
type Options = HostOptions & { only?: Generation; skip?: boolean }

const AT_ONCE = 4
/** Includes the wait for a turn. Each step inside a scenario gives up much sooner, and says why. */
const TEST_TIMEOUT_MS = 60 * 60_000

/** While only some scenarios are being loaded: how many have been found with each of their titles. */
let chosen: Map<string, number> | undefined

export function onEachHost(title: string, scenario: Scenario): void
export function onEachHost(title: string, options: Options, scenario: Scenario): void
export function onEachHost(title: string, ...rest: [Scenario] | [Options, Scenario]) {
  const [{ only, skip, ...options }, play] = rest.length === 1 ? [{} as Options, ...rest] : rest
  if (!admit(title, skip)) return
  for (const version of VERSIONS.filter((version) => !only || driverFor(version).generation === only)) {
    const register = skip ? test.skip : registerInTurn
    register(`${title} [${version}]`, async () => {
      await using host = await Host.open(version, options)
      await play(host).catch((error) => {
        console.error(`The plugin's log after "${title}" [${version}] failed:\n${host.log()}`)
        throw error
      })
    })
  }
}

/** For one that starts its own host, or needs none. */
export function scenario(title: string, play: () => Promise<unknown>) {
  if (admit(title)) registerInTurn(title, play)
}

function registerInTurn(title: string, play: () => Promise<unknown>) {
  const inTurn = async () => {
    using _turn = await takeTurn()
    await play()
  }
  test.concurrent(title, inTurn, TEST_TIMEOUT_MS)
}

/** As one test file: Bun runs files in turn, and would idle while the last scenario of each one waits. */
export async function loadScenarios(folderName: string) {
  const folder = join(import.meta.dir, folderName)
  for (const file of readdirSync(folder).toSorted()) await import(join(folder, file))
}

/** Loads only the scenarios with these titles, and fails unless each title names exactly one that is not skipped. */
export async function loadChosenScenarios(folderNames: string[], titles: string[]) {
  if (titles.length === 0) throw new Error("No scenario is chosen")
  const counts = (chosen = new Map(titles.map((title) => [title, 0])))
  for (const folderName of folderNames) await loadScenarios(folderName)
  chosen = undefined
  const wrong = [...counts].filter(([, count]) => count !== 1).map(([title, count]) => `${count} for "${title}"`)
  if (wrong.length > 0) throw new Error(`Each chosen title needs one scenario to run. Found:\n${wrong.join("\n")}`)
}

function admit(title: string, skip = false) {
  if (!chosen) return true
  if (skip || !chosen.has(title)) return false
  chosen.set(title, chosen.get(title) + 1)
  return true
}

let playing = 0
const waiting: (() => void)[] = []

async function takeTurn() {
  if (++playing > AT_ONCE) await new Promise<void>((resolve) => waiting.push(resolve))
  return {
    [Symbol.dispose]() {
      playing--
      waiting.shift()?.()
    },
  }
}
