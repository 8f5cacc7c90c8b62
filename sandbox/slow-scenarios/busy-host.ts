// A host that has stalled can run its overdue timers before it reads anything. One of them closes idle connections.
import { expect } from "bun:test"
import { onEachHost, openTui, question } from "../index.ts"
import { lossyLink } from "../support/lossy-link.ts"
import { TIME_TO_ACT_MS } from "../support/until.ts"
import { waitForPanel } from "../tui/panel.ts"

const FORMAT = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] })

onEachHost("a key holds the question though the host stalls past the countdown", { private: true }, async (host) => {
  const project = await host.project({ companion: { smartQuestions: { timeoutMs: TIME_TO_ACT_MS } } })
  const session = await project.session([FORMAT, "Done."])
  await using tui = await openTui(project, { session })
  await tui.waitFor("ctrl+p")
  await session.prompt()
  await waitForPanel(tui, "AUTO")
  {
    using _stall = host.freeze()
    tui.press("down")
    await waitForPanel(tui, "AUTO", ({ seconds }) => seconds === 0)
    // The stall goes on, so that the timer is overdue.
    await Bun.sleep(1000)
  }
  expect((await waitForPanel(tui, "MANUAL")).text).toContain("Countdown stopped")
  await session.answer([["YAML"]])
  await session.idle()
  expect(session.toolResults[0]).toContain('"YAML"')
})

onEachHost("one key holds the question though its request is dropped", async (host) => {
  const project = await host.project({ companion: { smartQuestions: { timeoutMs: 3_600_000 } } })
  const session = await project.session([FORMAT, "Done."])
  // Twice, in case the TUI's HTTP client makes a second attempt by itself.
  using link = await lossyLink(host.server.url, /questionId/, 2)
  await using tui = await openTui(project, { session, url: link.url })
  await tui.waitFor("ctrl+p")
  await session.prompt()
  await waitForPanel(tui, "AUTO")
  tui.press("down")
  expect((await waitForPanel(tui, "MANUAL")).text).toContain("Countdown stopped")
  expect(link.dropped()).toBe(2)
})

/**
 * Blocks the host for longer than an idle connection is kept, just as the reply leaves. Overdue timers come first only
 * after a socket's callback, so the stall is in one. The first sleep lets the reply's timer become due.
 */
const STALLING_PLUGIN = `
export default async () => {
  const hostname = "127.0.0.1"
  const { port } = Bun.listen({ hostname, port: 0, socket: { data: () => Bun.sleepSync(7000) } })
  const trigger = await Bun.connect({ hostname, port, socket: { data() {} } })
  const stall = () => (Bun.sleepSync(150), trigger.write("now"))
  return { event: ({ event }) => void (event.type === "question.asked" && setTimeout(stall, 100)) }
}`

onEachHost("a timer's reply arrives though the host stalls behind it", { private: true, only: "v1" }, async (host) => {
  const project = await host.project({
    companion: { smartQuestions: { timeoutMs: 200 } },
    files: { ".opencode/plugins/stall.js": STALLING_PLUGIN },
  })
  const session = await project.session([FORMAT, "Done."])
  await session.run()
  expect(session.toolResults[0]).toContain("a timer chose")
})
