// Captures the countdown in a real TUI and draws it as docs/images/panel.svg.
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { Host } from "../sandbox/hosts/host.ts"
import { CURRENT_VERSIONS } from "../sandbox/hosts/versions.ts"
import { question } from "../sandbox/model/calls.ts"
import { together } from "../sandbox/model/replies.ts"
import { REQUEST } from "../sandbox/story.ts"
import { cleanUp } from "../sandbox/support/scratch.ts"
import { openTui } from "../sandbox/tui/launch.ts"
import { toSvg } from "../sandbox/tui/svg.ts"

const ASKED = question({
  question: "Which format should the export use?",
  options: [
    { label: "CSV (Recommended)", description: "Opens in any spreadsheet" },
    { label: "XML", description: "Needs a schema first" },
  ],
})

try {
  await using host = await Host.open(CURRENT_VERSIONS.at(-1)!, { private: true })
  const project = await host.project()
  const session = await project.session([together("One thing to settle first.", ASKED)])
  await using tui = await openTui(project, { session, columns: 84, rows: 32 })
  await tui.waitFor("ctrl+p")
  await session.prompt(REQUEST)
  await tui.waitFor("27s")
  writeFileSync(join(import.meta.dir, "../docs/images/panel.svg"), toSvg(tui.cells.slice(tui.find("AUTO")!.row - 1)))
} finally {
  await cleanUp()
}
