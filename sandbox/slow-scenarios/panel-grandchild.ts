// V1's TUI shows the prompts of a session and of its children, but none from further down.
import { expect } from "bun:test"
import { onEachHost, openTui, question, shell, subagent } from "../index.ts"
import { readPanel, waitForNoPanel } from "../tui/panel.ts"

onEachHost("a grandchild's permission prompt and question are on the screen", { install: "git" }, async (host) => {
  const permissions = { subagent: "allow", shell: "ask", question: "allow" }
  const project = await host.project({
    agents: { nester: { mode: "subagent", description: "Delegates", permissions } },
  })
  const grandchild = subagent({
    agent: "nester",
    description: "Dig deeper",
    script: [shell("echo from-below"), question({ question: "Which colour?", options: ["Red", "Blue"] }), "Found it."],
  })
  const session = await project.session([subagent({ agent: "nester", script: [grandchild, "It was found."] }), "Done."])
  await using tui = await openTui(project, { session })
  await tui.waitFor("ctrl+p")
  await session.prompt()

  /** V2 shows the prompt itself, so a panel would only repeat it. */
  async function expectShown(text: string, panel: RegExp) {
    await tui.waitFor(text)
    if (host.generation === "v2") return expect(readPanel(tui)).toBeUndefined()
    expect((await tui.until(() => readPanel(tui))).text).toMatch(panel)
  }
  await expectShown("echo from-below", /needs permission.*bash: echo from-below.*Dig deeper/)
  await project.child(grandchild).decide("once")
  await expectShown("Which colour?", /question.*Which colour\? Red · Blue.*Dig deeper/)
  await project.child(grandchild).answer([["Blue"]])
  await session.idle()
  await waitForNoPanel(tui)
})
