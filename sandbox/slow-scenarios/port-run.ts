// The port tells a message of `opencode run` from that of a person who stays.
import { expect } from "bun:test"
import { runTurn } from "../hosts/run.ts"
import { binaryOf } from "../hosts/versions.ts"
import { onEachHost, openTui, run } from "../index.ts"
import { Conversation } from "../model/conversation.ts"
import { probedProject } from "../probe/project.ts"

const OPTIONS = { install: "none", private: true } as const

async function expectRunsToBeTold(host) {
  const { project, event } = await probedProject(host)
  const { directory } = project
  const isV1 = host.generation === "v1"
  const messageOf = async (session, count = 1) => {
    const { fromRun = false, isRun } = await event(session, "human-message", count)
    return { fromRun, isRun }
  }

  const session = new Conversation(["Done.", "Done."])
  const attach = isV1 ? ["--attach", host.server.url, "--dir", directory] : []
  const command = [binaryOf(host.version), "run", ...attach, "--title", "Scenario", session.invite()]
  await run(command, { cwd: directory, env: host.server.env })
  expect(await messageOf(session)).toEqual({ fromRun: true, isRun: false })

  {
    await using tui = await openTui(project, { session: { id: session.id! }, mode: isV1 ? "attached" : "service" })
    await tui.waitFor("Done.")
    tui.type("And now?")
    await tui.waitFor("And now?")
    tui.press("enter")
    expect(await messageOf(session, 2)).toEqual({ fromRun: false, isRun: false })
  }

  const scripted = await project.session(["Done."])
  // On V2, the very request that a run sends.
  if (isV1) await scripted.run()
  else
    await project.request("POST", `/api/session/${scripted.id}/prompt`, { text: "Go.", files: [], delivery: "steer" })
  expect(await messageOf(scripted)).toEqual({ fromRun: false, isRun: false })

  const standalone = await runTurn(host.version, host.home, directory, ["Done."])
  expect(await messageOf(standalone)).toEqual({ fromRun: true, isRun: true })
}

onEachHost("a run is told from a TUI and a script", { ...OPTIONS, only: "v1" }, expectRunsToBeTold)
onEachHost("a run on the service is told too", { ...OPTIONS, only: "v2", service: true }, expectRunsToBeTold)
