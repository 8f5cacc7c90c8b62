// Hears of what a person settles outside this instance: with `companion dismiss`, or in another OpenCode.
import { type Cancel, every } from "../../support/timers.ts"
import type { createRoots, RootsInput } from "./runner.ts"

const POLL_MS = 1000

/** Returns a function that looks at once. Otherwise it looks only while some root needs a person. */
export function followElsewhere(roots: ReturnType<typeof createRoots>, { files, boundary, shutdown }: RootsInput) {
  const needing = new Set<string>()
  let stopPolling: Cancel | undefined

  function look(): void {
    // This forgets a record that another process has taken.
    for (const id of needing) roots.held(id)
    for (const id of roots.onDisk(files.dismissedIds) ?? []) {
      const at = roots.held(id) && roots.onDisk(() => files.takeDismissal(id))
      if (at) roots.dispatch(id, { type: "dismissed", at })
      // Taking a record applies its dismissal.
      else if (roots.find(id)) roots.dispatch(id, { type: "situation-changed" }, "resting")
    }
  }

  roots.onChange(({ record: { id }, needs }) => {
    needing[needs.length > 0 ? "add" : "delete"](id)
    if (needing.size > 0) stopPolling ??= every(shutdown, POLL_MS, () => void boundary("looking for dismissals", look))
    else stopPolling = void stopPolling?.()
  })
  return look
}
