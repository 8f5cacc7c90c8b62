// Applies the journal's new lines to a database, and moves its offsets past them.
import * as v from "valibot"
import { createApplier } from "./apply.ts"
import { select } from "../database/database.ts"
import { parseEvent } from "../journal/events.ts"
import type { JobContext } from "./job.ts"
import { type FoldedSegment, listSegments, readLines } from "../journal/segments.ts"

const Offset = v.object({ name: v.string(), offset: v.number() })

/** `now` is the time by which a segment's age is judged. */
export function replayJournal(
  { db, files, touch, expireAndArchive }: Omit<JobContext, "sql">,
  now?: number,
): FoldedSegment[] {
  const committed = new Map(select(db, Offset, "SELECT * FROM segments").map((row) => [row.name, row.offset]))
  const applier = createApplier(db)
  applier.count("folds")
  applier.finish()

  const folded = listSegments(files, now).map((segment) => {
    const start = committed.get(segment.name) ?? 0
    const offset = readLines(segment, start, (line) => {
      const event = parseEvent(line)
      if (event) applier.apply(event)
      else applier.count("unreadable")
      touch()
    })
    // An incomplete last line is lost if the segment is finished. In an open segment, it may be a write in progress.
    if (segment.finished && offset < segment.size) applier.count("unreadable")
    applier.finish()
    if (offset > start) expireAndArchive()
    return { ...segment, offset: segment.finished ? segment.size : offset }
  })

  // Rewriting the table drops only the offsets of segments whose files no longer exist.
  db.run("DELETE FROM segments")
  for (const { name, offset } of folded) db.run("INSERT INTO segments VALUES (?, ?)", [name, offset])
  return folded
}
