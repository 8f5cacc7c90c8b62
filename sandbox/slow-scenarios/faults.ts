// Whichever handler throws, and whichever host call rejects or hangs, the agent's run completes.
import { expect } from "bun:test"
import { type Act, ACTS, type Person } from "../faults/acts.ts"
import { type Case, CASES } from "../faults/cases.ts"
import { INJECTED } from "../faults/plugin/points.ts"
import { faultyProject } from "../faults/project.ts"
import { type Host, onEachHost, until } from "../index.ts"
import { once } from "../support/once.ts"

const ALL = process.env.COMPANION_FAULTS === "all"

const answers: Person = (session) => session.answer([["YAML"]])
const allows: Person = (session) => session.decide("once")

/** What the model reads in each act without a fault, played once and only when it is needed. */
function baselines(host: Host) {
  const healthy = once(async (name: Case["act"]) => {
    const act: Act = ACTS[name]
    const { project, points } = await faultyProject(host, act.taskGuard)
    return { points, read: await act.play(project, name === "reset" ? allows : undefined) }
  })
  const unguarded = once(async (name: Case["act"]) => ACTS[name].play(await host.project(), answers))
  return { healthy, unguarded, guarded: async (name: Case["act"]) => (await healthy(name)).read }
}

async function expectToSurvive(host: Host, baseline, fault: Case, struck: () => void) {
  const act: Act = ACTS[fault.act]
  const { project, fired, log } = await faultyProject(host, act.taskGuard, fault)
  const failure = fault.mode === "hang" ? "did not answer" : INJECTED
  async function noticed() {
    await until(fired, "the fault to fire")
    struck()
    await until(
      () => fault.unlogged || log().includes(failure),
      () => `the failure in this log:\n${log()}`,
    )
  }
  const noticing = noticed()
  const person: Person = async (session) => {
    await noticing
    if (/question/i.test(fault.act) && fault.reads === "unguarded") await answers(session)
  }
  // V1 asks before our handler runs, and V2 too unless the fault is in the asking.
  const asksFirst = fault.act === "reset" && fault.mode === "throw"
  const [read] = await Promise.all([act.play(project, asksFirst ? allows : person), noticing])

  if (fault.reads instanceof RegExp) expect(read).toMatch(fault.reads)
  else expect(read).toBe(await baseline[fault.reads](fault.act))
  await project.close()
}

onEachHost("the run completes whatever fails", { install: "none" }, async (host) => {
  const baseline = baselines(host)
  const cases = CASES[host.generation].filter(({ quick }) => ALL || quick)
  const failures: string[] = []
  const runs: Promise<unknown>[] = []
  // Hangs go first, and the next case starts once a fault has struck, so that their deadlines run side by side.
  for (const fault of cases.toSorted((a, b) => Number(b.mode === "hang") - Number(a.mode === "hang"))) {
    const { promise: hasStruck, resolve: struck } = Promise.withResolvers<void>()
    const run = expectToSurvive(host, baseline, fault, struck).catch((error) =>
      failures.push(`${fault.point} (${fault.mode}, ${fault.act}): ${error.message}`),
    )
    runs.push(run)
    await Promise.race([hasStruck, run])
  }
  await Promise.all(runs)
  expect(failures).toEqual([])

  // The list of cases is complete: it names every point of a healthy plugin, and no other.
  const known = CASES[host.generation]
  // Without its fault, that finalizer never ends.
  const acts = new Set(known.map(({ act }) => act).filter((act) => act !== "lostFinalizer"))
  const played = await Promise.all([...acts].map((act) => baseline.healthy(act)))
  expect(new Set(played.flatMap(({ points }) => points()))).toEqual(new Set(known.map(({ point }) => point)))
  for (const act of ["question", "repair"] as const) expect(await baseline.guarded(act)).toContain("[companion]")
})
