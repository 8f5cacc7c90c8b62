// Sends a message at most once, however many processes are asked to. Whoever creates its file sends it.
import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { shortHash } from "../../support/short-hash.ts"
import { modifiedAt, readJson } from "../../support/small-files.ts"
import { errorCode } from "../../support/text.ts"

/** Longer than a host may take to answer. A sender that has not finished by then has died, or never heard back. */
const SENDING_MS = 60_000
const SENT = "sent"

interface Sending {
  /** Resolves to false if it sent nothing. After a rejection, the message may still have arrived. */
  send(): Promise<boolean>
  /** Whether the session has had this message since then. */
  hasArrived(since: number): Promise<boolean>
}

export async function sendOnce(
  folder: string,
  key: string,
  { send, hasArrived }: Sending,
): Promise<"sent" | "not-sent" | "sent-before" | "under-way"> {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const fileOf = (attempt: number) => join(folder, `${shortHash(key, 32)}-${attempt}`)
  // An attempt in doubt keeps its file, and the next one has another, so that two who follow it cannot both send.
  let attempt = 0
  for (; !create(fileOf(attempt)); attempt++) {
    const content = readJson(fileOf(attempt))
    // It is empty for a moment.
    const startedAt = typeof content === "number" ? content : (modifiedAt(fileOf(attempt)) ?? Date.now())
    if (content === SENT || (await hasArrived(startedAt))) return "sent-before"
    if (Math.abs(Date.now() - startedAt) < SENDING_MS) return "under-way"
  }
  if (!(await send())) {
    rmSync(fileOf(attempt), { force: true })
    return "not-sent"
  }
  writeFileSync(fileOf(attempt), JSON.stringify(SENT))
  return "sent"
}

function create(file: string): boolean {
  try {
    writeFileSync(file, `${Date.now()}`, { flag: "wx", mode: 0o600 })
    return true
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false
    throw error
  }
}
