// Where the host allows it, keeps a turn's end open while it is judged. The user can then abort, and `opencode run` waits.
import type { createRoots, RootsInput, RootStanding } from "./runner.ts"

/** A resume that is further off waits for a person, who should not see a busy session meanwhile. */
const LONGEST_WAIT_MS = 5000

export function holdEnds(roots: ReturnType<typeof createRoots>, { host, away }: RootsInput): void {
  const releases = new Map<string, () => void>()
  const isUnderWay = ({ record: { sinceMessage }, resumeAt = Infinity }: RootStanding) =>
    sinceMessage.examining !== undefined ||
    sinceMessage.plan?.phase === "sent" ||
    resumeAt - Date.now() <= LONGEST_WAIT_MS

  host.sessions.holdEnds(away.isOn, async (id) => {
    const standing = roots.find(id)
    if (!standing || !isUnderWay(standing)) return
    await new Promise<void>((release) => {
      releases.get(id)?.()
      releases.set(id, release)
      roots.dispatch(id, { type: "end-held", isHeld: true })
    })
  })
  roots.onChange((standing) => {
    const { id } = standing.record
    const release = releases.get(id)
    if (!release || isUnderWay(standing)) return
    releases.delete(id)
    release()
    if (standing.record.isEndHeld) roots.dispatch(id, { type: "end-held", isHeld: false })
  })
}
