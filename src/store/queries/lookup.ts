// What any session is called, and where its root stands.
import type { Database } from "sql.js"
import * as v from "valibot"
import type { SessionName } from "../../report/index.ts"
import { redact } from "../../support/redact.ts"
import { selector } from "../database/database.ts"
import { hostStopped, RootRow, rootsWhere } from "./root-row.ts"

/** Far deeper than a host nests subagents. It only guards against parents that form a cycle. */
const MAX_DEPTH = 32

const text = v.string()

export type LookUp = (sessionId: string) => SessionLookup

/** What a list of decisions or loops needs to know of a session and its root. */
export interface SessionLookup extends SessionName {
  /** When a person last wrote in the root, or dismissed or deleted it. */
  settledAt: number
  /** From when on its needs list its deferred questions. */
  listedSince: number
  /** Set while the tree waits for a person under a host that still runs. */
  waitingSince?: number
  /** When the tree last went on or ended. No question from before that is still open. */
  movedOnAt: number
}

export function sessionLookup(db: Database, now: number): LookUp {
  const Link = v.object({
    id: text,
    title: text,
    directory: v.nullable(text),
    settledAt: v.number(),
    listedSince: v.nullable(v.number()),
  })
  const chainOf = selector(
    db,
    Link,
    `WITH RECURSIVE chain (id, depth) AS (
      SELECT ?, 0 UNION ALL SELECT parent_id, depth + 1 FROM sessions, chain
      WHERE session_id = chain.id AND parent_id NOT NULL AND depth < ${MAX_DEPTH})
    SELECT chain.id, ifnull(title, '') AS title, directory, max(ifnull(wrote_at, 0), ifnull(dismissed_at, 0)) AS settledAt,
      listed_since AS listedSince
    FROM chain LEFT JOIN sessions ON session_id = chain.id ORDER BY depth`,
  )
  const ifWaiting = selector(db, RootRow, rootsWhere("session_id = ? AND state = 'waiting'"))
  const lastMoveOf = selector(
    db,
    v.object({ at: v.number() }),
    "SELECT ifnull(max(at), 0) AS at FROM states WHERE session_id = ? AND state NOT IN ('waiting', 'interrupted')",
  )
  const known = new Map<string, SessionLookup>()

  function lookUp(sessionId: string): SessionLookup {
    const chain = chainOf(sessionId)
    const { id = sessionId, title = "", directory = null, settledAt = 0, listedSince } = chain.at(-1) ?? {}
    const [waiting] = ifWaiting(id)
    const waitingSince = waiting && hostStopped(waiting, now) !== "process-ended" ? waiting.since : undefined
    const movedOnAt = lastMoveOf(id)[0]?.at ?? 0
    const childTitle = chain.length > 1 ? redact(chain[0]?.title ?? "") : null
    return {
      id,
      title: redact(title),
      directory,
      childTitle,
      settledAt,
      listedSince: listedSince ?? Infinity,
      waitingSince,
      movedOnAt,
    }
  }

  return (sessionId) => {
    const found = known.get(sessionId) ?? lookUp(sessionId)
    known.set(sessionId, found)
    return found
  }
}

export const toSessionName = ({ id, title, directory, childTitle }: SessionLookup): SessionName => ({
  id,
  title,
  directory,
  childTitle,
})
