// Plays a night on a real host. Draws its TUI as docs/images/leave.svg, and its desktop notification as call.png.
// `npm run pictures` gives it a screen and a message bus of its own. It needs Xvfb, D-Bus, dunst, notify-send and ImageMagick.
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { Host } from "../sandbox/hosts/host.ts"
import { Project } from "../sandbox/hosts/project.ts"
import { CURRENT_VERSIONS } from "../sandbox/hosts/versions.ts"
import { question } from "../sandbox/model/calls.ts"
import { together } from "../sandbox/model/replies.ts"
import { writeFiles } from "../sandbox/support/files.ts"
import { commitFolder } from "../sandbox/support/git.ts"
import { cleanUp, run, start } from "../sandbox/support/scratch.ts"
import { until } from "../sandbox/support/until.ts"
import { runSlashCommand } from "../sandbox/tui/actions.ts"
import { openTui } from "../sandbox/tui/launch.ts"
import { toSvg } from "../sandbox/tui/svg.ts"

const image = (name: string) => join(import.meta.dir, "../docs/images", name)

const ASKED = question({
  question: "Drop the legacy_orders table after the migration?",
  options: ["Drop it (Recommended)", "Keep it"],
  stakes: "destructive",
})

const DUNSTRC = `[global]
  font = DejaVu Sans 20
  scale = 2
  width = 460
  padding = 12
  horizontal_padding = 14
  frame_width = 1
  frame_color = "#888888"
  icon_position = off
[urgency_normal]
  background = "#f6f6f2"
  foreground = "#1c1f26"
`

try {
  // A zone in which it is ten at night. These zones' names give the hours west of UTC.
  const hoursWest = ((new Date().getUTCHours() + 15) % 24) - 13
  const env = {
    TZ: `Etc/GMT${hoursWest < 0 ? "" : "+"}${hoursWest}`,
    DBUS_SESSION_BUS_ADDRESS: process.env.DBUS_SESSION_BUS_ADDRESS!,
  }
  await using host = await Host.open(CURRENT_VERSIONS.at(-1)!, { private: true, env })
  const notifications = { delayMs: 0, command: ["notify-send", "{title}", "{message}"] }
  writeFiles(host.home, {
    ".config/opencode/companion.json": { notifications },
    "shop/README.md": "",
    dunstrc: DUNSTRC,
  })
  const desktop = { cwd: host.home }
  start(["dunst", "-config", "dunstrc"], desktop)
  await commitFolder(join(host.home, "shop"))
  const project = new Project(host.server, join(host.home, "shop"))

  const hasLeft = Promise.withResolvers<void>()
  const working = together("I will write the migration first, and then move the orders in batches.", ASKED)
  const session = await project.session([{ ...working, pause: () => hasLeft.promise }], {
    title: "Move orders to the new schema",
  })
  await using tui = await openTui(project, { session, columns: 84, rows: 17 })
  await tui.waitFor("ctrl+p")
  await session.prompt("Move the orders to the new schema. I am going to bed.")
  await tui.waitFor("batches")
  await runSlashCommand(tui, "/companion-away", "Switch away mode")
  await tui.waitFor("Away mode is on")
  tui.press("escape")
  await tui.waitForGone("Away mode is on")
  writeFileSync(image("leave.svg"), toSvg(tui.cells))

  hasLeft.resolve()
  await until(async () => (await run(["dunstctl", "count", "displayed"], desktop)).trim() === "1")
  await run(["import", "-window", "root", "-trim", image("call.png")], desktop)
} finally {
  await cleanUp()
}
