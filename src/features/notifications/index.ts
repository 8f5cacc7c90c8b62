// Notifications: calls the user when a session needs a person.
//
//   needs, long turns -> calls (is it time?) -> bursts -> delivery, for each destination -> buttons -> a reply
import type { FeatureContext } from "../../core/index.ts"
import { openDestinations } from "../../destinations/index.ts"
import { after } from "../../support/timers.ts"
import { gatherBursts } from "./bursts.ts"
import { createCalls, type DueCall } from "./calls.ts"
import { createComposer } from "./compose.ts"
import { createDelivery } from "./delivery.ts"
import { watchLongTurns } from "./long-turns.ts"
import { watchNeeds } from "./needs.ts"
import { watchQueue } from "./queue.ts"
import type { NotificationsSettings } from "./settings.ts"
import { keepSilentAlarm } from "./silent-alarm.ts"
import { createWording } from "./wording.ts"

/** After a shutdown, requests get this long. An open one would keep a host alive that runs under Node. */
const LAST_REQUESTS_MS = 1000

export function startNotifications(context: FeatureContext<NotificationsSettings>): void {
  const { settings, tellUser, shutdown } = context
  const { usable, problem, hideToken } = openDestinations(settings, process.env)
  if (problem) tellUser(problem)

  const cutOff = new AbortController()
  shutdown.addEventListener("abort", () => after(cutOff.signal, LAST_REQUESTS_MS, () => cutOff.abort()))
  const wording = createWording(hideToken)
  const parts = { compose: createComposer(context, wording), wording, hideToken, cutOff: cutOff.signal }
  const deliveries = usable.map((destination) => createDelivery(context, destination, parts))
  for (const destination of usable) keepSilentAlarm(context, destination, parts)

  const calls = createCalls(context, {
    onDue: (call) => addToBurst(call),
    onResumed: (call) => deliveries.forEach(({ resume }) => resume(call)),
  })
  watchNeeds(context, calls, wording)
  watchLongTurns(context, calls, wording)
  watchQueue(context, calls)
  // Last, so that at a shutdown the final burst goes out without the calls that it has settled.
  const addToBurst = gatherBursts<DueCall>((burst) => {
    for (const { deliver } of deliveries) deliver(burst)
    for (const call of burst) if (!call.settled.aborted) call.onUnsent?.()
  }, shutdown)
}
