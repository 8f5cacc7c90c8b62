// Moves a session's messages into the past, or with a negative `ms` the future, in the database of a host that one scenario has to itself.
import { Database } from "bun:sqlite"
import { join } from "node:path"
import type { Host } from "./host.ts"

export function ageMessages(host: Host, sessionId: string, ms: number) {
  using database = new Database(join(host.home, ".local/share/opencode/opencode.db"), { readwrite: true })
  database.run("PRAGMA busy_timeout = 30000")
  const { changes } = database.run(
    `UPDATE ${host.generation === "v1" ? "message" : "session_message"}
     SET time_created = time_created - ?1, data = json_set(data, '$.time.created', time_created - ?1)
     WHERE session_id = ?2`,
    [ms, sessionId],
  )
  if (changes === 0) throw new Error(`Session ${sessionId} has no messages`)
}
