// Lets one piece of work at a time run for a folder. Each contender writes a claim, and goes ahead only if it then finds no other.
import { readdirSync, readFileSync, realpathSync, rmSync, statSync, utimes } from "node:fs"
import { join } from "node:path"
import * as v from "valibot"
import { oneAtATime } from "./one-at-a-time.ts"
import { isRunning, ProcessId, thisProcess } from "./process.ts"
import { shortHash } from "./short-hash.ts"
import { every, pause } from "./timers.ts"
import { writeWhole } from "./whole-file.ts"

const RETRY_MS = 100
const TOUCH_MS = 10_000
/** For a holder of which there is no telling whether it runs, such as one in another container. */
const STALE_MS = 60_000

const queues = new Map<string, ReturnType<typeof oneAtATime>>()

/**
 * One at a time for a folder, across processes, and in the order of the calls within one. A dead holder loses its turn.
 * `signal` ends the wait. Once `work` has begun, the turn lasts until it settles.
 */
export async function inTurn<Result>(
  lockFolder: string,
  directory: string,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted()
  const key = shortHash(realpathSync.native(directory), 16)
  const queue = queues.get(lockFolder + key) ?? oneAtATime()
  queues.set(lockFolder + key, queue)
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason)
    signal.addEventListener("abort", giveUp)
    queue(() => {
      signal.removeEventListener("abort", giveUp)
      return withClaim(lockFolder, key, signal, work)
    }).then(resolve, reject)
  })
}

async function withClaim<Result>(folder: string, key: string, signal: AbortSignal, work: () => Promise<Result>) {
  const claim = await waitForClaim(folder, key, signal)
  const held = new AbortController()
  every(held.signal, TOUCH_MS, () => utimes(claim, new Date(), new Date(), () => {}))
  try {
    return await work()
  } finally {
    held.abort()
    rmSync(claim, { force: true })
  }
}

async function waitForClaim(folder: string, key: string, signal: AbortSignal): Promise<string> {
  for (;;) {
    signal.throwIfAborted()
    const own = `${key}-${crypto.randomUUID()}.json`
    writeWhole(join(folder, own), JSON.stringify(thisProcess()))
    const others = readdirSync(folder).filter((name) => name !== own && name.startsWith(key) && name.endsWith(".json"))
    if (others.every((name) => dropIfDead(join(folder, name)))) return join(folder, own)
    rmSync(join(folder, own), { force: true })
    // At random, so that two who step back for each other do not meet again.
    await pause(signal, RETRY_MS * (1 + Math.random()))
  }
}

/** Whether the claim is out of the way. */
function dropIfDead(claim: string): boolean {
  const seenAt = statSync(claim, { throwIfNoEntry: false })?.mtimeMs
  if (seenAt === undefined) return true
  const isStale = Math.abs(Date.now() - seenAt) > STALE_MS
  const holder = holderOf(claim)
  if ((holder && isRunning(holder, isStale ? seenAt : undefined)) ?? !isStale) return false
  rmSync(claim, { force: true })
  return true
}

function holderOf(claim: string): ProcessId | undefined {
  try {
    return v.parse(ProcessId, JSON.parse(readFileSync(claim, "utf8")))
  } catch {
    return undefined
  }
}
