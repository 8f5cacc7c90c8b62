// Freezes and kills 8 writers of one store, then compares what they acknowledged with what was stored.
import { statSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { ifPresent, namesIn, storeFiles } from "../../../src/store/files.ts"
import { fold } from "../../../src/store/fold/fold.ts"
import { allCensuses } from "./census.ts"
import { seeded } from "./seeded.ts"

const WRITERS = 8
const ROWS_PER_LIFE = 60
const FREEZE_MS = 400
const LOCK_LIFE_MS = 250

/** Ages files, in place of waiting 30 s for a lock or a day for a segment. */
function age(folder, isChosen) {
  for (const name of namesIn(folder).filter(isChosen)) ifPresent(() => utimesSync(join(folder, name), 1, 1))
}

/**
 * Evicts slow folds as well as frozen and dead ones, which must be just as safe. Each eviction allows the next fold
 * more time until one commits, or on a slow machine none ever would.
 */
function startEvicting(files) {
  const evicted = new Set()
  let lifeMs = LOCK_LIFE_MS
  let lastCommit
  const isOverdue = (name) => name.endsWith(".tmp") && Date.now() - parseInt(name.split("-")[1], 36) > lifeMs
  const timer = setInterval(() => {
    const commit = statSync(files.database, { throwIfNoEntry: false })?.mtimeMs
    if (commit !== lastCommit) lifeMs = LOCK_LIFE_MS
    lastCommit = commit
    const overdue = namesIn(files.folder).filter(isOverdue)
    // Again and again, because a live fold touches its file.
    age(files.folder, (name) => overdue.includes(name) || evicted.has(name))
    if (overdue.some((name) => !evicted.has(name))) lifeMs *= 2
    for (const name of overdue) evicted.add(name)
  }, 50)
  return () => {
    clearInterval(timer)
    return evicted.size
  }
}

/** The life of one writer. Signals follow its progress, so a slow machine runs the same test. */
async function live(files, folder, seed) {
  const random = seeded(`signals ${seed}`)
  const command = [process.execPath, join(import.meta.dir, "writer.ts"), files.database, folder, String(seed)]
  const writer = Bun.spawn(command, { stderr: "inherit" })
  const killAt = 1 + random() * ROWS_PER_LIFE
  const freezeAt = random() * killAt
  const progress = new EventTarget()
  let output = ""
  const reached = (rows) =>
    new Promise((resolve) => {
      const check = () => output.split("\n").length > rows && resolve(true)
      progress.addEventListener("rows", check)
      void writer.exited.then(() => resolve(false))
      check()
    })
  const signal = async (name, withinMs) => {
    await sleep(random() * withinMs)
    writer.kill(name)
  }
  const listen = async () => {
    for await (const chunk of writer.stdout) {
      output += Buffer.from(chunk).toString()
      progress.dispatchEvent(new Event("rows"))
    }
  }

  const listening = listen()
  const frozen = await reached(freezeAt)
  await signal("SIGSTOP", 100)
  await signal("SIGCONT", 2 * FREEZE_MS)
  await reached(killAt)
  await signal("SIGKILL", 100)
  await Promise.all([listening, writer.exited])
  if (writer.signalCode !== "SIGKILL") throw new Error(`A writer failed by itself, with code ${writer.exitCode}`)

  const lines = output.split("\n").slice(0, -1)
  const keys = lines.filter((line) => line !== "torn")
  age(files.journal, (name) => name.startsWith(keys[0].slice(0, keys[0].lastIndexOf("-"))))
  return { keys, frozen, torn: keys.length < lines.length }
}

/** The seed fixes every choice. The system's scheduler still varies how they interleave. */
export async function crashTest({ folder, seed, kills }) {
  const files = storeFiles(join(folder, "telemetry.db"))
  const lives = []
  let started = 0
  const keepOneAlive = async () => {
    while (started < kills) lives.push(await live(files, folder, seed * 1e6 + started++))
  }
  const stopEvicting = startEvicting(files)
  const slots = await Promise.allSettled(Array.from({ length: WRITERS }, keepOneAlive))
  const evictions = stopEvicting()
  for (const slot of slots) if (slot.status === "rejected") throw slot.reason
  age(files.folder, (name) => name.endsWith(".tmp"))
  await fold(files, { maxWaitMs: 0, liveRows: 100, retentionDays: 1 })

  const censuses = allCensuses(files, folder)
  const stored = censuses.flatMap((census) => census.keys)
  const distinct = new Set(stored)
  const acknowledged = lives.flatMap((life) => life.keys)
  return {
    kills: lives.length,
    freezes: lives.filter((life) => life.frozen).length,
    tornLines: lives.filter((life) => life.torn).length,
    evictions,
    resets: censuses.length - 1,
    archives: censuses.reduce((sum, census) => sum + census.archives, 0),
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((key) => !distinct.has(key)).length,
    duplicated: stored.length - distinct.size,
    faults: censuses.flatMap((census) => census.faults),
  }
}
