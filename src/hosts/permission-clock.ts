// How long each call has waited on permission prompts. Both hosts count that time as the tool's.
import { inFlight } from "./in-flight.ts"

interface Wait {
  from: number
  to?: number
}

export function createPermissionClock() {
  const byRequest = inFlight<Wait>()
  const byCall = inFlight<Wait[]>()
  return {
    asked(requestId: string, call: string) {
      const wait = { from: Date.now() }
      byRequest.set(requestId, wait)
      byCall.set(call, [...(byCall.get(call) ?? []), wait])
    },
    replied(requestId: string) {
      const wait = byRequest.get(requestId)
      if (wait) wait.to = Date.now()
      byRequest.delete(requestId)
    },
    /** The part of the waiting that fell after `since`: a script's nested calls share one id. */
    waited(call: string, since: number): number {
      const overlap = ({ from, to = Date.now() }: Wait) => Math.max(0, to - Math.max(from, since))
      return (byCall.get(call) ?? []).reduce((total, wait) => total + overlap(wait), 0)
    },
    forget: (call: string) => void byCall.delete(call),
  }
}
