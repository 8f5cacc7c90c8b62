// `companion doctor`: checks the install, the config, the switches and the store, and changes none of them.
import { withSqlJs } from "../../support/node-deadlock.ts"
import { checkAgentNames } from "../doctor/agent-names.ts"
import { checkAwayMode } from "../doctor/away-mode.ts"
import { hostVersion } from "../doctor/host-version.ts"
import { checkInstall, generation, serverEntry } from "../doctor/install.ts"
import { knownAgents } from "../doctor/known-agents.ts"
import { checkNotifications } from "../doctor/notifications.ts"
import { render } from "../doctor/render.ts"
import { describeRestart } from "../doctor/restart.ts"
import { checkSettings } from "../doctor/settings.ts"
import { checkStore } from "../doctor/store.ts"
import { checkSwitches } from "../doctor/switches.ts"
import { checkVersions } from "../doctor/versions.ts"
import { readSetup } from "../setup.ts"
import { chooseExistingStore, describeFallback, storeAt } from "../store.ts"
import { findSwitches } from "../switches.ts"
import { print, progress, useColor } from "../terminal.ts"

export const run = withSqlJs(async ({ db, defaults = false }: { db?: string; defaults?: boolean }) => {
  progress("Checking...")
  const { paths, host, loaded } = readSetup()
  const chosen = db === undefined ? storeAt(loaded.config.adaptiveTelemetry.dbPath) : chooseExistingStore(db).store
  const version = hostVersion(process.env)
  const hostGeneration = generation(version, serverEntry(host.entries))

  const install = checkInstall({ ...host, version })
  const versions = checkVersions(host.entries)
  const settings = checkSettings(loaded, defaults)
  settings.findings.push(...checkAgentNames(loaded, knownAgents(host, hostGeneration)))
  const store = await checkStore(chosen, db === undefined ? loaded.config.adaptiveTelemetry.retentionDays : 0)
  if (db === undefined) store.facts.push(...describeFallback(paths, chosen))
  const found = findSwitches({ paths, loaded })
  const switches = checkSwitches(found)
  const away = checkAwayMode({ paths, loaded }, found.away)
  const notifications = await checkNotifications(loaded.config, process.env)
  const restart = describeRestart(hostGeneration)
  const findings = [install, versions, settings, switches, away, notifications, store].flatMap(
    (section) => section.findings,
  )

  progress("")
  if (findings.some(({ severity }) => severity === "problem")) process.exitCode = 1
  await print([
    render(findings, [install, versions, switches, away, notifications, store, settings, restart], useColor()),
  ])
})
