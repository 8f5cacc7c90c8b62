// `companion queue run`: a night with no terminal open. It keeps a host running until the queue is done or held.
import { rmSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { queueFolder } from "../../core/paths.ts"
import { readSwitches, REPAIR_HINT, writeSwitches } from "../../core/switches/file.ts"
import { awayUnavailable, notSwitched } from "../../core/switches/messages.ts"
import { afterSwitch, type Stored } from "../../core/switches/rules.ts"
import { entryOf, openQueue, type Queue } from "../../queue/index.ts"
import { describeTask } from "../../report/index.ts"
import { inTurn } from "../../support/in-turn.ts"
import { describeError } from "../../support/text.ts"
import { writeWhole } from "../../support/whole-file.ts"
import { awayDuration } from "../away-duration.ts"
import { awaySummaryLines } from "../away-summary.ts"
import { hostVersion } from "../doctor/host-version.ts"
import { refuseInsideOpenCode } from "../inside-opencode.ts"
import { attachCommand, newAddress, type OwnHost, startHost } from "../own-host.ts"
import { pinForPerson } from "../pin-check.ts"
import { readSetup } from "../setup.ts"
import { findSwitches } from "../switches.ts"
import { tell, tellWithoutWaiting } from "../terminal.ts"
import { run as report } from "./report.ts"

const MAX_RESTARTS = 3
const POLL_MS = 250
/** V2 unloads a project about which it hears nothing. */
const LOAD_AGAIN_MS = 20_000
/** After a kill, V1 may wait a minute for its own lock. */
const START_MS = 180_000
/** A host follows the switch within a second, and gathers notifications for two. */
const LAST_CALLS_MS = 4000
const OTHER_RUN_MS = 1000
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const

type Setup = ReturnType<typeof readSetup>

export async function run(options: { for?: string }): Promise<void> {
  refuseInsideOpenCode("The queue cannot be run", "/companion-away")
  const forMs = awayDuration(options.for)
  const setup = readSetup()
  const { storeDir, mainRoot } = setup.paths
  const startedAt = Date.now()
  const turn = AbortSignal.timeout(OTHER_RUN_MS)
  let failure: unknown
  await inTurn(join(storeDir, "queue-run"), mainRoot, turn, () =>
    runNight(setup, forMs, startedAt).catch((error: unknown) => (failure = error)),
  ).catch((error: unknown) => {
    throw turn.aborted ? new Error("Another companion queue run is at work in this project.") : error
  })
  if (failure) tell(describeError(failure))
  await report({ since: new Date(startedAt - 1).toISOString(), exitCode: true })
  if (failure) process.exitCode ||= 1
}

const hasTasks = (queue: Queue) => queue.count("waiting") + queue.count("started") > 0

async function runNight(setup: Setup, forMs: number | undefined, startedAt: number): Promise<void> {
  const queue = openQueue(queueFolder(setup.paths))
  // The host looks at these two anew.
  if (queue.hold()?.reason === "budget" || queue.hold()?.reason === "elsewhere") queue.release()
  if (!hasTasks(queue) || queue.hold())
    return tell(`The queue is ${hasTasks(queue) ? "held" : "empty"}, so OpenCode was not started.`)
  const before = findSwitches(setup)
  if (before.awayConfig === "unavailable") throw new Error(awayUnavailable(before.awayProblem))
  if (before.problem) throw new Error(`${before.problem} ${REPAIR_HINT}`)
  const version = hostVersion(process.env)
  if (!version) throw new Error("There is no opencode on the PATH that tells its version.")
  const address = await newAddress(version, setup.paths.directory)
  const passwordFile = join(queue.folder, "password")

  const stopped = new AbortController()
  const stop = () => stopped.abort()
  for (const signal of SIGNALS) process.on(signal, stop)
  tellWithoutWaiting()
  const pinProblem = pinForPerson(setup, undefined)
  const night = afterSwitch(before.stored, { name: "away", on: true, forMs }, Date.now())
  const problem = pinProblem ?? writeSwitches(before.file, night)
  if (problem) throw new Error(notSwitched(problem))

  let host: OwnHost | undefined
  try {
    writeWhole(passwordFile, address.password)
    for (const line of awaySummaryLines(setup, true)) tell(line)
    tell(`To watch or step in: ${attachCommand(address, passwordFile)}`)
    const showProgress = createProgress(queue, startedAt)
    const isOver = () =>
      stopped.signal.aborted || !hasTasks(queue) || queue.hold() !== undefined || hasAwayEnded(before.file, night)
    for (let restarts = 0; ; restarts++) {
      host = startHost(address)
      tell(`OpenCode ${version} is starting, as process ${host.pid}.`)
      await keepLoaded(host, queue, () => (showProgress(), isOver()), stopped.signal)
      if (isOver()) return
      await host.end()
      if (restarts === MAX_RESTARTS)
        throw new Error(`OpenCode has stopped ${MAX_RESTARTS + 1} times, and is not started again. ${host.lastWords()}`)
      tell("OpenCode has stopped, and is started again.")
    }
  } finally {
    // A switch that a person has set meanwhile stays. It goes first, so that the host withdraws its alarm.
    const { stored } = readSwitches(before.file)
    const notPutBack =
      stored.on === "away" &&
      stored.resumeId === night.resumeId &&
      writeSwitches(before.file, { ...before.stored, resumeId: night.resumeId })
    if (notPutBack) tell(`Away mode is still on: ${notPutBack}`)
    if (host && !host.hasEnded()) await sleep(LAST_CALLS_MS)
    await host?.end()
    rmSync(passwordFile, { force: true })
    for (const signal of SIGNALS) process.off(signal, stop)
  }
}

/** A pause only holds the night up, for as long as it was to last. */
function hasAwayEnded(file: string, night: Stored): boolean {
  const { stored } = readSwitches(file)
  const lasting = stored.on === "pause" ? night : stored
  return lasting.on !== "away" || Date.now() >= lasting.until
}

/** Resolves when the night is over or the host has ended. */
async function keepLoaded(host: OwnHost, queue: Queue, isOver: () => boolean, signal: AbortSignal): Promise<void> {
  const startedAt = Date.now()
  let [loadedAt, wasDriven] = [0, false]
  while (!isOver() && !host.hasEnded()) {
    if (Date.now() - loadedAt > LOAD_AGAIN_MS && (await host.loadProject(signal))) loadedAt = Date.now()
    wasDriven ||= queue.isDriven()
    if (!wasDriven && Date.now() - startedAt > START_MS)
      throw new Error(
        `The plugin has not taken up the queue. Is it installed, and of this version? See: companion doctor. ${host.lastWords()}`,
      )
    await sleep(POLL_MS)
  }
}

/** Returns a function that tells what is new. */
function createProgress(queue: Queue, since: number) {
  const told = new Set<string>()
  let last = ""
  return () => {
    const now = `${queue.count("waiting")} ${queue.first("started")?.session?.prompted?.at}`
    if (now === last) return
    last = now
    const { done, running, left } = entryOf(queue, since)
    const lines = [
      ...done.map((task) => `Ended    ${describeTask(task)}`),
      ...running.map((task) => `Started  ${describeTask(task)}`),
    ]
    for (const line of lines.filter((each) => !told.has(each)))
      tell(`${new Date().toTimeString().slice(0, 5)}  ${line} (${left.length} left)`)
    for (const line of lines) told.add(line)
  }
}
