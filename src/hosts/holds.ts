// Who wants to be asked at a root's finished turn. They are asked on every host, also where the host cannot wait.
import type { Sessions } from "../port/sessions.ts"
import type { Boundary } from "../support/boundary.ts"
import type { createTurns } from "./turns.ts"

export function createHolders(
  boundary: Boundary,
  info: Sessions["info"],
  { onEvent, isRunning }: ReturnType<typeof createTurns>,
  isHeld?: (sessionId: string) => boolean,
) {
  const holders: Parameters<Sessions["holdEnds"]>[] = []
  const areWanted = () => holders.some(([wanted]) => wanted())
  const ask = (sessionId: string) =>
    Promise.all(
      holders.map(([wanted, hold]) => boundary("holding a turn's end", () => (wanted() ? hold(sessionId) : undefined))),
    )

  onEvent(async (event) => {
    const { sessionId } = event
    if (event.type !== "turn-ended" || event.end.state !== "finished" || isHeld?.(sessionId) || !areWanted()) return
    if ((await info(sessionId)).parentId === null && !isRunning(sessionId)) await ask(sessionId)
  })

  const add: Sessions["holdEnds"] = (...holder) => void holders.push(holder)
  return { add, areWanted, ask }
}
