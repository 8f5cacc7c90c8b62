// `companion doctor`: checks the install, the config, the switches and the store, and changes none of them.
import { hostVersion } from "../doctor/host-version.ts"
import { checkInstall } from "../doctor/install.ts"
import { checkNotifications } from "../doctor/notifications.ts"
import { render } from "../doctor/render.ts"
import { checkSettings } from "../doctor/settings.ts"
import { checkStore } from "../doctor/store.ts"
import { checkSwitches } from "../doctor/switches.ts"
import { readSetup } from "../setup.ts"
import { chooseExistingStore, storeAt } from "../store.ts"
import { findSwitches } from "../switches.ts"
import { print, progress, useColor } from "../terminal.ts"

export async function run({ db }: { db?: string }): Promise<void> {
  progress("Checking...")
  const { paths, host, loaded } = readSetup()
  const chosen = db === undefined ? storeAt(loaded.config.adaptiveTelemetry.dbPath) : chooseExistingStore(db).store

  const install = checkInstall({ ...host, version: hostVersion(process.env) })
  const settings = checkSettings(loaded)
  const store = await checkStore(chosen)
  const switches = checkSwitches(findSwitches({ paths, loaded }))
  const notifications = checkNotifications(loaded.config, process.env)
  const findings = [install, settings, switches, notifications, store].flatMap((section) => section.findings)

  progress("")
  if (findings.some(({ severity }) => severity === "problem")) process.exitCode = 1
  // The settings section is the longest, so it comes last.
  await print([render(findings, [install, switches, notifications, store, settings], useColor())])
}
