// A question's life when the host fails around it: a response that is lost, and a gap in the TUI channel.
import { expect } from "bun:test"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { faultyProject } from "../faults/project.ts"
import { onEachHost, openTui, question, until } from "../index.ts"
import { togglePause } from "../tui/actions.ts"
import { greet } from "../tui/greet.ts"

const FORMAT = { question: "Which format?", options: ["JSON (Recommended)", "YAML"] }
const REPLY = "post /question/:id/reply"

async function ask(project, asked = FORMAT) {
  const session = await project.session([question(asked), "Done."])
  await session.prompt()
  return session
}

/** The last thing that telemetry has recorded of the session's question, once it is one of `actions`. */
function recorded(host, { id }, ...actions: string[]) {
  async function lastAction() {
    const journals = new Bun.Glob("*/telemetry.db.d/journal/*.jsonl").scanSync({ cwd: host.dataFolder, absolute: true })
    const texts = await Promise.all(
      Array.from(journals, (file) =>
        Bun.file(file)
          .text()
          .catch(() => ""),
      ),
    )
    const line = texts
      .join("")
      .split("\n")
      .findLast((each) => each.includes('"type":"question"') && each.includes(id))
    return actions.find((action) => line?.includes(`"action":"${action}"`))
  }
  return until(lastAction, `the question to be recorded as ${actions}`)
}

onEachHost("an answer is the timer's exactly when its reply landed", { install: "none", only: "v1" }, async (host) => {
  const landed = await faultyProject(host, {}, { point: REPLY, mode: "lose-response" })
  const session = await ask(landed.project)
  await session.idle()
  expect([landed.fired(), session.toolResults[0]]).toEqual([true, expect.stringContaining("a timer chose")])
  expect(await recorded(host, session, "answered", "closed")).toBe("answered")

  const lost = await faultyProject(host, {}, { point: REPLY, mode: "reject" })
  const waiting = await ask(lost.project)
  await until(() => lost.log().includes("left to a person (reply-failed)"))
  await waiting.answer([["JSON (Recommended)"]])
  await waiting.idle()
  expect(waiting.toolResults[0]).toStartWith("User has answered")
  expect(await recorded(host, waiting, "answered", "closed")).toBe("closed")
})

onEachHost("a question is answered after a long gap in the TUI channel", { install: "none" }, async (host) => {
  const point = host.generation === "v1" ? "post /tui/publish" : "rpc.events.emit"
  const { project, log } = await faultyProject(host, {}, { point, mode: "reject", while: "gap" })
  await (await project.session(["Done."])).run()
  project.write({ gap: "" })
  await greet(project)

  const session = await ask(project)
  await until(() => log().includes("left to a person (reply-failed)"), log)
  await Bun.sleep(4000)
  expect(await session.questions()).toHaveLength(1)
  rmSync(join(project.directory, "gap"))
  await session.idle()
  expect(session.toolResults[0]).toContain("a timer chose")
  expect(await recorded(host, session, "answered")).toBe("answered")
})

onEachHost("what is typed during such a gap holds the question", { install: "none", only: "v1" }, async (host) => {
  const { project, log } = await faultyProject(host, {}, { point: "post /tui/publish", mode: "reject", while: "gap" })
  const session = await project.session([question(FORMAT), "Done."])
  await using tui = await openTui(project, { session, ownHome: true })
  await tui.waitFor("ctrl+p")
  await togglePause(tui, "Automatic answers are paused")
  await togglePause(tui, "Automatic answers are on again")

  project.write({ gap: "" })
  await session.prompt()
  await tui.waitFor("Which format?")
  await until(() => log().includes("left to a person (reply-failed)"), log)
  tui.press("down")
  rmSync(join(project.directory, "gap"))
  await until(() => log().includes("left to a person (held)"), log)
  await session.answer([["YAML"]])
  await session.idle()
  expect(session.toolResults[0]).toContain('"YAML"')
})
