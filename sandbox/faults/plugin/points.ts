// Inside the host: notes each point that the plugin passes, and says whether the project wants it to fail.
import { appendFileSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"

export const INJECTED = "an injected fault"

/** With "lose-response", a V1 request is carried out and then rejects. */
export type Mode = "throw" | "reject" | "hang" | "lose-response"
export type Points = ReturnType<typeof pointsOf>

export function pointsOf(directory: string) {
  const fault = JSON.parse(readFileSync(join(directory, "fault.json"), "utf8"))
  const note = (file: string, point: string) => appendFileSync(join(directory, file), `${point}\n`)
  const declare = (point: string) => note("points.log", point)
  let spared = fault.after ?? 0

  function pass(point: string): Mode | undefined {
    declare(point)
    if (point !== fault.point || spared-- > 0) return undefined
    if (fault.while && !existsSync(join(directory, fault.while))) return undefined
    note("fired.log", point)
    if (fault.mode === "throw") throw new Error(INJECTED)
    return fault.mode
  }

  return { declare, pass }
}
