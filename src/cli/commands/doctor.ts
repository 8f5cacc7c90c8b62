// `companion doctor`: checks the install, the config and the store, and changes none of them.
import { resolve } from "node:path"
import { defineCommand } from "citty"
import { loadConfig } from "../../config/load.ts"
import { storeFiles } from "../../features/adaptive-telemetry/store/files.ts"
import { projectPaths } from "../../support/paths.ts"
import { readHostConfig } from "../doctor/host-config.ts"
import { hostVersion } from "../doctor/host-version.ts"
import { identify } from "../doctor/identify.ts"
import { checkInstall, serverEntry } from "../doctor/install.ts"
import { render } from "../doctor/render.ts"
import { checkSettings } from "../doctor/settings.ts"
import { checkStore } from "../doctor/store.ts"
import { DB_ARG } from "../store.ts"
import { print, progress, useColor } from "../terminal.ts"

export default defineCommand({
  meta: { name: "doctor", description: "Check the install, the settings and the store, and say how to fix each fault" },
  args: DB_ARG,
  async run({ args }) {
    progress("Checking...")
    const { env } = process
    const paths = projectPaths(process.cwd())
    const host = readHostConfig(paths, env)
    const entries = host.entries.map((entry) => identify(entry, env))
    const loaded = loadConfig({ paths, options: serverEntry(entries)?.options })

    const install = checkInstall({ ...host, entries, version: hostVersion(env) })
    const settings = checkSettings(loaded)
    const store = await checkStore(storeFiles(resolve(args.db ?? loaded.config.adaptiveTelemetry.dbPath)))
    const findings = [install, settings, store].flatMap((section) => section.findings)

    progress("")
    if (findings.some(({ severity }) => severity === "problem")) process.exitCode = 1
    // The settings are the longest, so they come last.
    await print([render(findings, [install, store, settings], useColor())])
  },
})
