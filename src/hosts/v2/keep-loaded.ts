// Keeps V2 from unloading an idle project. Only a stored event that names the project counts as activity, and the one
// that a plugin can cause without touching a person's session is a session's creation.
import type { SessionID } from "@opencode/client/promise"
import type { Sessions } from "../../port/sessions.ts"
import { shortHash } from "../../support/short-hash.ts"
import { type Cancel, every } from "../../support/timers.ts"
import { withDeadline } from "../deadline.ts"
import { HIDDEN_SESSION, type V2 } from "./runtime.ts"
import { isSessionGone } from "./transcript.ts"

/** A plugin cannot read `location_idle_timeout`. This is enough for one of 30 seconds. */
const TOUCH_MS = 20_000

export function createKeepLoaded({ context, boundary, shutdown, listening }: V2): Sessions["keepLoaded"] {
  const { session, location } = context
  let holders = 0
  let cancel: Cancel | undefined

  async function createAndRemove(): Promise<void> {
    await listening
    // Always the same id, so that the next time removes what a kill has left.
    const id = `${HIDDEN_SESSION}${shortHash(location.directory, 17)}` as SessionID
    // Clients leave a child out of their lists of sessions.
    const roots = session.list({ directory: location.directory, parentID: null, limit: 1 })
    const parentID = (await withDeadline("session.list", roots)).data[0]?.id
    await withDeadline("session.create", session.create({ id, parentID, title: "Companion keeps the project loaded" }))
    await withDeadline("session.remove", session.remove({ sessionID: id }))
  }
  const touch = () =>
    void boundary("keeping the project loaded", () =>
      createAndRemove().catch((error: unknown) => {
        // Another host on the project has removed it first.
        if (!isSessionGone(error)) throw error
      }),
    )

  return (signal) => {
    if (signal.aborted || shutdown.aborted) return
    signal.addEventListener("abort", () => --holders === 0 && cancel?.())
    if (holders++ > 0) return
    cancel = every(shutdown, TOUCH_MS, touch)
    touch()
  }
}
