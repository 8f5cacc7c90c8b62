// A process for crash.test.ts: appends rows, prints each key once it is stored, and folds now and then.
import { writeSync } from "node:fs"
import { storeFiles } from "../../../../src/features/adaptive-telemetry/store/files.ts"
import { fold } from "../../../../src/features/adaptive-telemetry/store/fold.ts"
import { Journal } from "../../../../src/features/adaptive-telemetry/store/journal.ts"

const files = storeFiles(process.argv[2])
const template = JSON.parse(process.argv[3])
const journal = new Journal(files, (error) => {
  throw error
})

for (let count = 1; ; count++) {
  const key = journal.newKey()
  journal.append({ ...template, key })
  journal.append({ type: "count", at: template.at, name: key, by: 1 })
  writeSync(1, `${key}\n`)
  if (count % 7 === 0) journal.seal()
  if (count % 10 === 0) await fold(files, { patienceMs: 0 })
}
