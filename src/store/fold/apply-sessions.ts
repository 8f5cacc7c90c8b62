// What the journal's events about sessions do to the database.
import type { Database } from "sql.js"
import { preparer } from "../database/database.ts"
import type { EventOf } from "../journal/events.ts"

/** The stored states of a session that is in a turn, and so depends on its host's process. */
export const IN_TURN = "('running', 'retrying', 'waiting', 'stalled')"

/** As the index `sessions_undecided` has it. */
export const LISTS_UNDECIDED = `instr(needs_json, '"undecided":[{')`

/** A root whose needs list a deferred question. It is not archived, since reports read no archive. */
export const HAS_UNDECIDED = `iif(${LISTS_UNDECIDED}, needs_json ->> 'at' > ifnull(dismissed_at, 0), false)`

const asJson = (event: object) => JSON.stringify({ ...event, type: undefined, session: undefined })

export function createSessionApplier(db: Database) {
  const prepare = preparer(db)
  const addSession = prepare("INSERT INTO sessions (at, session_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
  const describe = prepare("UPDATE sessions SET parent_id = ?, title = ? WHERE session_id = ?")
  // A session that was in a turn under another process was cut off, at about its last sign of life.
  const noteInterruption = prepare(`
    INSERT INTO states (at, session_id, state) SELECT min(at, ?1), session_id, 'interrupted' FROM sessions
    WHERE session_id = ?2 AND state IN ${IN_TURN} AND process_json != ?3 AND changed_at <= ?1`)
  // A fold reads one process's events after another's, so an older state can come after a newer one.
  const setState = prepare(`
    UPDATE sessions SET at = ?1, changed_at = ?1, process_json = ?3, title = iif(?4 = '', title, ?4), project = ?5, worktree = ?6,
      directory = ?7, state = ?8, since = ?9, cause = ?10, detail = ?11, child_id = ?12
    WHERE session_id = ?2 AND state IS NOT 'deleted' AND (ifnull(changed_at, 0) <= ?1 OR process_json = ?3)`)
  const setNeeds = prepare(`
    UPDATE sessions SET needs_json = ?3 WHERE session_id = ?2
      AND (ifnull(needs_json ->> 'at', 0) <= ?1 OR needs_json -> 'process' = ?3 -> 'process')`)
  const noteListing = prepare(
    "UPDATE sessions SET listed_since = min(ifnull(listed_since, ?1), ?1) WHERE session_id = ?2",
  )
  const setSummary = prepare(`
    UPDATE sessions SET summary_json = ?3 WHERE session_id = ?2 AND state IS NOT 'deleted' AND ifnull(summary_json ->> 'at', 0) <= ?1`)
  const setChanges = prepare(`
    UPDATE sessions SET changes_json = ?3 WHERE session_id = ?2 AND state IS NOT 'deleted' AND ifnull(changes_json ->> 'at', 0) <= ?1`)
  const noteDismissal = prepare(
    "UPDATE sessions SET dismissed_at = max(ifnull(dismissed_at, 0), ?) WHERE session_id = ?",
  )
  const addState = prepare("INSERT INTO states VALUES (NULL, ?, ?, ?, ?)")
  // A stall is noticed long after it began, and its last progress can be a moment older than the state before it.
  const addStall = prepare(`
    INSERT INTO states (at, session_id, state) SELECT max(?1, ifnull(max(at), 0)), ?2, 'stalled' FROM states WHERE session_id = ?2`)
  const keepAlive = prepare(`UPDATE sessions SET at = max(at, ?) WHERE session_id = ? AND state IN ${IN_TURN}`)
  const noteWriting = prepare("UPDATE sessions SET wrote_at = max(ifnull(wrote_at, 0), ?) WHERE session_id = ?")
  const forget = prepare(
    "UPDATE sessions SET state = 'deleted', title = '', detail = NULL, needs_json = NULL, summary_json = NULL, changes_json = NULL WHERE session_id = ?",
  )
  const addFile = prepare("INSERT INTO changed_files VALUES (NULL, ?, ?, ?) ON CONFLICT DO NOTHING")

  function changeState(e: EventOf<"state">): void {
    const process = JSON.stringify(e.process)
    noteInterruption(e.at, e.session, process)
    setState(
      e.at,
      e.session,
      process,
      e.title,
      e.project,
      e.worktree,
      e.directory,
      e.state,
      e.since,
      e.cause,
      e.detail,
      e.child,
    )
    if (e.state === "stalled") addStall(e.since, e.session)
    else addState(e.at, e.session, e.state, e.cause)
  }

  return (
    e: EventOf<
      "session" | "state" | "needs" | "alive" | "wrote" | "dismissed" | "deleted" | "files" | "summary" | "changes"
    >,
  ): unknown => {
    if (e.type === "alive") return e.sessions.forEach((session) => keepAlive(e.at, session))
    addSession(e.at, e.session)
    switch (e.type) {
      case "session":
        return describe(e.parent, e.title, e.session)
      case "state":
        return changeState(e)
      case "needs":
        if (e.undecided) noteListing(e.at, e.session)
        return setNeeds(e.at, e.session, asJson(e))
      case "summary":
        return setSummary(e.at, e.session, asJson(e))
      case "changes":
        return setChanges(e.at, e.session, asJson(e))
      case "dismissed":
        return noteDismissal(e.at, e.session)
      case "files":
        return e.digests.forEach((digest) => addFile(e.at, e.session, digest))
      case "wrote":
        return noteWriting(e.at, e.session)
      case "deleted":
        noteWriting(e.at, e.session)
        return forget(e.session)
    }
  }
}
