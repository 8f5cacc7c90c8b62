// Keeps the machine from sleeping while away mode has work running or planned.
import { type FeatureContext, lazyPart } from "../../core/index.ts"
import type { AwayModeSettings } from "./settings.ts"

export function keepAwake(context: FeatureContext<AwayModeSettings>): void {
  const { settings, awayWork, paths, tellUser, shutdown } = context
  if (!settings.keepAwake) return
  const load = lazyPart(context, "awayMode.keepAwake", () => import("./awake-helper.ts"))
  let work: AbortController | undefined
  let isTold = false

  shutdown.addEventListener("abort", () => work?.abort())
  awayWork.onChange(async (isOngoing) => {
    work?.abort()
    if (!isOngoing) return
    const { signal } = (work = new AbortController())
    const cause = await (await load()).runAwakeHelper(signal, [paths.directory, paths.root, paths.mainRoot])
    if (cause === undefined || isTold) return
    isTold = true
    tellUser(`Away mode cannot keep this machine awake: ${cause}. To stop trying, set awayMode.keepAwake to false.`)
  })
}
