// `companion doctor`: checks the install, the config and the store, and changes none of them.
import { defineCommand } from "citty"
import { storeFiles } from "../../features/adaptive-telemetry/store/files.ts"
import { projectPaths } from "../../support/paths.ts"
import { hostVersion } from "../doctor/host-version.ts"
import { checkInstall } from "../doctor/install.ts"
import { render } from "../doctor/render.ts"
import { checkSettings } from "../doctor/settings.ts"
import { readSetup } from "../doctor/setup.ts"
import { checkStore } from "../doctor/store.ts"
import { chooseExistingStore, DB_ARG } from "../store.ts"
import { print, progress, useColor } from "../terminal.ts"

export default defineCommand({
  meta: { name: "doctor", description: "Check the install, the settings and the store, and say how to fix each fault" },
  args: DB_ARG,
  async run({ args }) {
    progress("Checking...")
    const { host, loaded } = readSetup(projectPaths(process.cwd()), process.env)
    const files =
      args.db === undefined ? storeFiles(loaded.config.adaptiveTelemetry.dbPath) : chooseExistingStore(args.db).files

    const install = checkInstall({ ...host, version: hostVersion(process.env) })
    const settings = checkSettings(loaded)
    const store = await checkStore(files)
    const findings = [install, settings, store].flatMap((section) => section.findings)

    progress("")
    if (findings.some(({ severity }) => severity === "problem")) process.exitCode = 1
    // The settings are the longest, so they come last.
    await print([render(findings, [install, store, settings], useColor())])
  },
})
