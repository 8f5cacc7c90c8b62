// Saved records of sessions that have ended well, as a busy week leaves them.
import { type ProjectPaths, recordsFolder } from "../../src/core/paths.ts"
import { fileIn } from "../../src/core/roots/folder.ts"
import { newRecord } from "../../src/core/roots/record.ts"
import { WEEK_MS } from "../../src/support/time.ts"
import { writeWhole } from "../../src/support/whole-file.ts"
import { utimesSync } from "node:fs"
import { idOf } from "./workload.ts"

export function saveRecords(paths: ProjectPaths, count: number): void {
  for (let number = 0; number < count; number++) {
    const at = Math.round(Date.now() - (0.9 * WEEK_MS * (number + 1)) / count)
    const record = { ...newRecord(idOf("ses", number)), title: `Task ${number}`, turn: 1, workSince: at, seenAt: at }
    record.sinceMessage.end = { state: "finished", at }
    const file = fileIn(recordsFolder(paths), record.id)
    writeWhole(file, JSON.stringify(record))
    utimesSync(file, at / 1000, at / 1000)
  }
}
