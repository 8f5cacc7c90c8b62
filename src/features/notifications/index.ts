// Notifications: calls the user when a session needs a person.
//
//   prompts, stalls, endings, long turns -> needs (is it time?) -> bursts -> delivery, for each destination -> buttons -> a reply
import type { FeatureContext } from "../../core/index.ts"
import { openDestinations } from "../../destinations/index.ts"
import { after } from "../../support/timers.ts"
import { gatherBursts } from "./bursts.ts"
import { createComposer } from "./compose.ts"
import { createDelivery } from "./delivery.ts"
import { watchEndings } from "./endings.ts"
import { watchLongTurns } from "./long-turns.ts"
import { createNeeds, type DueNeed } from "./needs.ts"
import { watchPrompts } from "./prompts.ts"
import type { NotificationsSettings } from "./settings.ts"
import { keepSilentAlarm } from "./silent-alarm.ts"
import { watchStalls } from "./stalls.ts"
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

  const needs = createNeeds(context, (need) => addToBurst(need))
  watchPrompts(context, needs, wording)
  watchStalls(context, needs, wording)
  watchEndings(context, needs, wording)
  watchLongTurns(context, needs, wording)
  // Last, so that at a shutdown the final burst goes out after the others have raised and settled their needs.
  const addToBurst = gatherBursts<DueNeed>((burst) => deliveries.forEach((deliver) => deliver(burst)), shutdown)
}
