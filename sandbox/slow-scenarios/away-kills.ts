// Kills at random moments of a night lose no session and repeat no resume.
import { expect } from "bun:test"
import fc from "fast-check"
import { begin, ourTexts, temporaryFailure } from "../away.ts"
import { expectReport } from "../command.ts"
import { type Host, onEachHost, Project, shell, until } from "../index.ts"

/** With one host, and again with two on the project. */
const KILLS = Number(process.env.COMPANION_KILLS ?? 10)
/** About as long as a session's whole script takes. */
const LATEST_KILL_MS = 4000
const MAX_RESTARTS = 3
const [AFTER_CUT, AFTER_FAILURE] = ["OpenCode stopped", "provider failed"]
const holding = (texts: string[], words: string) => texts.filter((text) => text.includes(words)).length

/** A command, an outage, a slow command and the end. It goes by the request alone, so a kill can come anywhere. */
const script = (host: Host) => (request) => {
  if (request.toolResults.length === 0) return shell("echo one")
  if (holding(ourTexts(request), AFTER_FAILURE) === 0) return temporaryFailure(host).failure
  return request.toolResults.length === 1 ? shell("sleep 0.5") : "Done."
}

onEachHost("kills at random moments lose no session and repeat no resume", { private: true }, async (host) => {
  const { directory } = await host.project({ local: { awayMode: { enabled: true, waitMs: 1, retryMs: 100 } } })
  const on = ({ server }: Host) => new Project(server, directory)
  const load = async (started: Host) => (await on(started).session(["Ready."])).run()
  const delays = fc.sample(fc.noBias(fc.nat(LATEST_KILL_MS)), { seed: 23, numRuns: 2 * KILLS })
  const sessions = []
  const killedAt: number[] = []

  async function killInTheMiddle(victim: Host) {
    const session = await begin(on(victim), script(host))
    sessions.push(session)
    await until(() => session.requests.length > 0)
    await Bun.sleep(delays[killedAt.length])
    await victim.kill()
    killedAt.push(Date.now())
    await victim.restart()
  }

  for (let kills = 0; kills < KILLS; kills++) await killInTheMiddle(host)
  await using second = await host.beside()
  await load(second)
  for (let kills = 0; kills < KILLS; kills++) {
    const victim = kills % 2 === 0 ? host : second
    await killInTheMiddle(victim)
    // The survivor and the new process now both find what the dead one has left.
    await load(victim)
  }

  const ids = sessions.map(({ id }) => id)
  const report = await expectReport(host, directory, [], (current) => {
    const isAtEnd = ({ state, needsYou, reason }) => state === "finished" || (needsYou && /kept stopping/.test(reason))
    expect(current.sessions.filter((line) => ids.includes(line.id) && isAtEnd(line))).toHaveLength(ids.length)
  })
  const totals = { cuts: 0, failures: 0 }
  for (const session of sessions) {
    const messages = await on(host).api.session(session.id).messages()
    const ours = messages.filter(({ text }) => text.startsWith("[companion]"))
    const sentAt = (words) =>
      ours.filter(({ text }) => text.includes(words)).map(({ raw }) => (raw.info ?? raw).time.created)
    const isFinished = report.sessions.find(({ id }) => id === session.id).state === "finished"
    if (isFinished) expect(messages.findLast(({ role }) => role === "assistant").text).toBe("Done.")
    else expect(sentAt(AFTER_CUT).length).toBeGreaterThanOrEqual(MAX_RESTARTS - 1)
    expect(sentAt(AFTER_FAILURE).length).toBeLessThanOrEqual(1)
    expect(sentAt(AFTER_CUT).length).toBeLessThanOrEqual(MAX_RESTARTS)
    // Each resume of a cut turn has a kill of its own before it.
    const killsBefore = sentAt(AFTER_CUT).map((at) => killedAt.filter((killed) => killed < at).length)
    expect([...new Set(killsBefore)]).toEqual(killsBefore)
    totals.cuts += killsBefore.length
    totals.failures += sentAt(AFTER_FAILURE).length
  }
  expect(Math.min(totals.cuts, totals.failures)).toBeGreaterThan(0)
})
