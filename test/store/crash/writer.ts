// A process that stores rows until it is killed. It prints each stored key, and folds, expires and resets by chance.
import { appendFileSync, writeSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { storeFiles } from "../../../src/store/files.ts"
import { fold } from "../../../src/store/fold/fold.ts"
import { Journal } from "../../../src/store/journal/journal.ts"
import { listSegments } from "../../../src/store/journal/segments.ts"
import { accountedReset, EXPIRED } from "./census.ts"
import { seeded } from "./seeded.ts"

const [dbPath, receipts, seed] = process.argv.slice(2)
const random = seeded(Number(seed))
const files = storeFiles(dbPath)
const journal = new Journal(files, (error) => {
  throw error
})

function store(key) {
  const age = random() < 0.3 ? { at: 0, tool: EXPIRED + key } : { at: Date.now(), tool: "read" }
  const origin = { key, session: "s", step: seed, kind: "other", agent: "a", provider: "p", model: "m" }
  journal.append({ type: "call", ...age, ...origin, outcome: "ok", confidence: 0.85, signals: [] })
  journal.append({ type: "repeat", at: age.at, key, session: "s", step: seed })
  writeSync(1, `${key}\n`)
}

/** A real kill seldom lands inside a write, so this leaves what one would. */
function dieMidLine(key) {
  const own = listSegments(files).findLast(({ name }) => name.startsWith(key.slice(0, key.lastIndexOf("-"))))
  appendFileSync(own.path, `{"type":"call","at":1,"key":"${key}`)
  writeSync(1, "torn\n")
  process.kill(process.pid, "SIGKILL")
}

for (;;) {
  const key = journal.newKey()
  store(key)
  if (random() < 0.004) dieMidLine(key)
  if (random() < 0.1) journal.seal()
  if (random() < 0.1) {
    const jobs = random() < 0.15 ? [accountedReset(receipts)] : []
    await fold(files, { maxWaitMs: 300, liveRows: 100, retentionDays: random() < 0.3 ? 1 : 0, jobs })
  }
  await sleep(random() * 10)
}
