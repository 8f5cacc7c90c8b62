// Puts the roots' records together: their files, the events that feed them, and the lease on them.
import { setMaxListeners } from "node:events"
import { expiringMap } from "../../support/expiring.ts"
import { WEEK_MS } from "../../support/time.ts"
import { type ProjectPaths, recordsFolder } from "../paths.ts"
import type { Switches } from "../switches/index.ts"
import type { TuiLink } from "../tui-link.ts"
import { watchAutomaticMessages } from "./automatic-messages.ts"
import { followElsewhere } from "./elsewhere.ts"
import { openRecordFiles } from "./files.ts"
import { holdEnds } from "./held-ends.ts"
import { keepLease } from "./lease.ts"
import { feedRoots } from "./listeners.ts"
import { neighboursOf } from "./neighbours.ts"
import { createRoots, type RootsInput } from "./runner.ts"

/** The keys that type `/companion-away` are reported a little after the switch. */
const LEAVING_MS = 1500

interface Input extends Omit<RootsInput, "files" | "keyAt" | "paths"> {
  paths: ProjectPaths
  switches: Switches
  tui: TuiLink
  savesText: boolean
}

export function startRoots(given: Input) {
  const { host, sessions, paths, switches, tui, savesText, tellUser } = given
  const instanceId = crypto.randomUUID()
  const keyPresses = expiringMap<number>({ max: 1000, ttlMs: WEEK_MS })
  const files = openRecordFiles({
    folder: recordsFolder(paths),
    instanceId,
    host: host.name,
    directory: paths.directory,
    savesText,
    tellUser,
  })
  const shutdown = AbortSignal.any([given.shutdown, given.replaced])
  setMaxListeners(0, shutdown)
  const input = { ...given, shutdown, files, keyAt: (rootId: string) => keyPresses.get(rootId) ?? 0 }
  const roots = createRoots(input)
  feedRoots(roots, input)
  holdEnds(roots, input)

  switches.onChange(() => roots.dispatchToAll({ type: "situation-changed" }))
  tui.onInput((sessionId) => {
    if (Math.abs(Date.now() - switches.situation().leftAt) < LEAVING_MS) return
    const { id } = sessions.rootOf(sessionId)
    notePerson(id)
    roots.dispatch(id, { type: "situation-changed" })
  })
  const lookElsewhere = followElsewhere(roots, input)
  const notePerson = (rootId: string) => void keyPresses.set(rootId, Date.now())
  return {
    roots: { ...roots, ...neighboursOf(roots, input) },
    files,
    lookElsewhere,
    notePerson,
    isAutomatic: watchAutomaticMessages(roots, input),
    ...keepLease(roots, input, instanceId),
  }
}
