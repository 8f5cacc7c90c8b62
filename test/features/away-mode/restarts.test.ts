// What a new instance of the plugin makes of the records that an earlier one saved.
import { describe, expect, jest, test } from "bun:test"
import { cpSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { awayModes, filesIn, MINUTE, pass } from "./running.ts"

const awayMode = awayModes()
const HOUR = 60 * MINUTE
const asking = (text: string) => [{ header: "", text, options: [], multiple: false }]
const recordOf = ({ records }, id = "root") => filesIn(records).find((file) => file.endsWith(`${id}.json`))
const holderOf = ({ records }) => filesIn(records).find((file) => file.endsWith("holder"))
const skip = (ms: number) => jest.setSystemTime(Date.now() + ms)

describe.each(["kill", "shutDown"])("after a %s", (how) => {
  const restart = (away) => (away[how](), away.another())

  test("a cut turn is resumed after retryMs, three times at most", async () => {
    let away = awayMode()
    for (let restarts = 0; restarts < 3; restarts++) {
      away = restart(away)
      await pass(MINUTE - 1000)
      expect(away.resume).toEqual([])
      await pass(2000)
      expect(away.steps()).toEqual(["planned-resume host-stopped", "resumed host-stopped"])
    }
    away = restart(away)
    await pass(5 * MINUTE)
    expect([away.resume, away.steps()]).toEqual([[], ["gave-up restart-limit"]])
  })

  test("a planned resume keeps its time, and the back-off goes on", async () => {
    const first = awayMode({ retryMs: 5 * MINUTE })
    first.fail("outage")
    await pass(3 * MINUTE)
    const second = restart(first)
    await pass(2 * MINUTE - 1000)
    expect(second.resume).toEqual([])
    await pass(2000)
    second.fail("outage")
    expect(second.activity).toMatchObject([{ action: "resumed" }, { action: "planned-resume", amount: 10 * MINUTE }])
  })

  test("the cost goes on from where it was, also for a session at rest", async () => {
    const first = awayMode({ maxCost: 1 })
    first.fire("onStep", { sessionId: "root", cost: 0.6 })
    first.end({ state: "finished", lastText: "Done." })
    const second = restart(first)
    second.start()
    second.fire("onStep", { sessionId: "root", cost: 0.6 })
    await pass(0)
    expect(second.activity).toMatchObject([{ action: "stopped", reason: "budget", amount: 1.2 }])
  })

  test("a subagent's question is kept as deferred, once", async () => {
    const first = awayMode()
    first.start("child", "root")
    await first.ask(asking("Drop it?"), { sessionId: "child" })
    const second = restart(first)
    await pass(1000)
    expect(second.activity[0]).toMatchObject({ action: "deferred", sessionId: "child", detail: "Drop it?" })
    const third = restart(second)
    await pass(2 * MINUTE)
    third.end({ state: "finished", lastText: "Done." })
    await pass(0)
    expect(third.steps()).toEqual(["resumed host-stopped"])
    expect(third.context.roots.all()[0].needs).toMatchObject([{ kind: "deferred", question: { sessionId: "child" } }])
  })

  test("a root that waited for a background subagent is resumed", async () => {
    const first = awayMode()
    first.start("child", "root")
    first.end({ state: "finished", lastText: "It is running." })
    const second = restart(first)
    await pass(2 * MINUTE)
    expect(second.resume.map(([id]) => id)).toEqual(["root"])
  })

  const follow = (end?) => (away) => away.on("catchUp")(() => (away.start(), end && away.end(end), "followed"))

  test.each([
    ["an abort that we saw", (away) => away.end({ state: "aborted", by: "user" }), () => {}],
    ["an abort that we missed", () => {}, follow({ state: "aborted", by: "user" })],
    ["a turn that the host has resumed itself", () => {}, follow()],
    ["a turn that has finished meanwhile", () => {}, follow({ state: "finished", lastText: "Done." })],
    ["a session that is gone", () => {}, (away) => away.on("catchUp")(() => "gone")],
    ["a host that cannot say", () => {}, (away) => away.on("catchUp")(() => Promise.reject(new Error("No")))],
    ["a session that the user has gone on with", () => {}, (away) => away.write()],
    ["a session of opencode run", (away) => away.write({}, { fromRun: true }), () => {}],
    ["a turn that was cut a day ago", () => {}, () => skip(25 * HOUR)],
    [
      "a turn that was cut long before away mode came on",
      (away) => away.setAway(false),
      (away) => (skip(HOUR), away.setAway(true)),
    ],
  ])("nothing follows %s", async (_, before, after) => {
    const first = awayMode({ waitMs: 1 })
    before(first)
    const second = restart(first)
    after(second)
    await pass(5 * MINUTE)
    expect(second.resume).toEqual([])
  })

  test("a subagent's abort that we missed is final for its root", async () => {
    const first = awayMode()
    first.start("child", "root")
    first.fail("outage")
    const second = restart(first)
    second.on("catchUp")(
      () => (second.start("child", "root"), second.end({ state: "aborted", by: "user" }, "child"), "followed"),
    )
    await pass(5 * MINUTE)
    expect(second.resume).toEqual([])
  })

  test("a resume that was still on its way is not sent again", async () => {
    const first = awayMode()
    first.context.host.sessions.resume = () => new Promise(() => {})
    first.fail("outage")
    await pass(MINUTE + 250)
    const second = restart(first)
    second.on("catchUp")(() => (second.start(), "followed"))
    await pass(2000)
    second.sessions.get("root").transcript = [{ role: "user", at: Date.now(), text: "[companion] …", synthetic: true }]
    await pass(5 * MINUTE)
    expect([second.resume, second.steps()]).toEqual([[], ["resumed outage"]])
  })

  test("a long turn on a free model is recent until its last step", async () => {
    const first = awayMode({}, { on: false })
    await pass(20 * MINUTE)
    first.fire("onStep", { sessionId: "root", cost: 0 })
    const second = restart(first)
    second.setAway(true)
    await pass(2 * MINUTE)
    expect(second.resume).toHaveLength(1)
  })

  test("a cut turn that has spent its budget is left to the user", async () => {
    const first = awayMode({ maxCost: 1 })
    first.context.host.sessions.stop = async () => {}
    first.fire("onStep", { sessionId: "root", cost: 2 })
    const second = restart(first)
    await pass(2 * MINUTE)
    expect(second.steps()).toEqual(["gave-up budget"])
  })

  test("stray files among the records change nothing", async () => {
    const first = awayMode()
    const strays = [join(first.records, "held/.DS_Store"), join(dirname(recordOf(first)), "100%.json")]
    for (const file of strays) writeFileSync(file, "")
    const second = restart(first)
    await pass(2 * MINUTE)
    expect([second.resume.length, second.problems]).toEqual([1, []])
  })

  test("switching away mode on once more does not make a cut turn an old one", async () => {
    const second = restart(awayMode())
    skip(3 * HOUR)
    second.setAway(true)
    await pass(2 * MINUTE)
    expect(second.resume).toHaveLength(1)
  })

  test("of two other instances, one takes over, and says from whom", async () => {
    const first = awayMode()
    const others = [first.another(), first.another()]
    const takenFrom = []
    for (const { context } of others) context.awayWork.onTakenOver((id) => takenFrom.push(id))
    await pass(5 * MINUTE)
    expect(takenFrom).toEqual([])
    first[how]()
    await pass(5 * MINUTE)
    expect([others.flatMap(({ resume }) => resume).length, takenFrom]).toEqual([1, [first.context.awayWork.id]])
  })
})

test("a root that goes on in another instance is left to that one", async () => {
  const first = awayMode({ maxCost: 1 })
  first.fire("onStep", { sessionId: "root", cost: 0.6 })
  first.fail("outage")
  const second = first.another()
  second.start()
  await pass(5 * MINUTE)
  expect([first.resume, first.context.roots.all()]).toEqual([[], []])
  expect(second.context.roots.recordOf("root").sinceMessage.cost).toBe(0.6)

  second.fail("outage")
  first.emit("described", "root", { parentId: null, title: "Renamed" })
  await pass(5 * MINUTE)
  expect([first.resume.length, second.resume.length]).toEqual([0, 1])
})

test.each([
  ["another folder", { directory: "/elsewhere" }, 0],
  ["the other generation of OpenCode", { host: "v1" }, 0],
  ["a process from before a reboot", { process: { pid: 1, scope: "an earlier boot" } }, 1],
])("the records of %s are taken over only if they can be ours", async (_, change, resumes) => {
  const first = awayMode()
  first.kill()
  writeFileSync(holderOf(first), JSON.stringify({ ...JSON.parse(readFileSync(holderOf(first), "utf8")), ...change }))
  const second = first.another()
  await pass(3 * MINUTE)
  expect(second.resume).toHaveLength(resumes)
})

test.each([
  ["is cut short", (text) => text.slice(0, 90), "is damaged"],
  ["is empty", () => "", "is damaged"],
  ["has a wrong field", (text) => text.replace('"cost":0', '"cost":"none"'), "is damaged"],
  ["has a later version", (text) => text.replace('"version":2', '"version":3'), "is from a newer version"],
])("a record that %s is named, and costs only its own plan", async (_, damage, why) => {
  const first = awayMode()
  first.start("other")
  first.kill()
  writeFileSync(recordOf(first), damage(readFileSync(recordOf(first), "utf8")))
  const second = first.another()
  second.sessions.set("other", { parentId: null, title: "" })
  await pass(2 * MINUTE)
  expect(second.resume.map(([id]) => id)).toEqual(["other"])
  expect(second.problems).toEqual([expect.stringMatching(`session root ${why}.*root.json.unreadable`)])
})

test("a record of version 1 opens whole", async () => {
  const first = awayMode({ enabled: true })
  first.kill()
  const fixture = join(import.meta.dir, "record-version-1.json")
  const saved = JSON.parse(readFileSync(fixture, "utf8"))
  cpSync(fixture, join(dirname(recordOf(first)), "root.json"))
  jest.setSystemTime(saved.seenAt)
  const second = first.another()
  await pass(0)
  expect(second.context.roots.recordOf("root")).toMatchObject({ ...saved, version: 2 })
  await pass(15 * MINUTE)
  expect(second.resume).toEqual([["root", saved.sinceMessage.plan.text, undefined]])
})

test.each([
  [true, "Keep password=[redacted]"],
  [false, '"question":""'],
])("with storeText %j, a record holds no secret", async (storeText, saved) => {
  const away = awayMode({}, { storeText })
  away.emit("described", "root", { parentId: null, title: "Use password=hunter2secret" })
  await away.ask(asking("Keep password=hunter2secret ?"))
  away.end({ state: "finished", lastText: "Shall I keep password=hunter2secret ?" })
  expect(readFileSync(recordOf(away), "utf8")).toContain(saved)
  expect(readFileSync(recordOf(away), "utf8")).not.toContain("hunter2secret")
})

test("where nothing can be saved, the night goes on from memory, and the user is told once", async () => {
  const away = awayMode({ maxCost: 1 })
  rmSync(away.records, { recursive: true })
  writeFileSync(away.records, "")
  away.fire("onStep", { sessionId: "root", cost: 0.6 })
  away.fail("outage")
  await pass(MINUTE)
  away.fire("onStep", { sessionId: "root", cost: 0.6 })
  await pass(0)
  expect(away.steps()).toEqual(["planned-resume outage", "resumed outage", "stopped budget"])
  expect(away.problems).toEqual([expect.stringContaining("cannot save its records")])
})

test("a record goes with its session, or after a week at rest", async () => {
  const away = awayMode()
  for (const id of ["deleted", "old", "root"]) {
    away.start(id)
    away.end({ state: "finished", lastText: "Done." }, id)
  }
  await pass(0)
  away.emit("deleted", "deleted")
  utimesSync(recordOf(away, "old"), new Date(), new Date(Date.now() - 8 * 24 * HOUR))
  await pass(MINUTE)
  away.shutDown()
  expect(filesIn(away.records)).toEqual([join(away.records, "root.json")])
})

test("an instance that a newer one has replaced counts nothing more, and ends its own work", async () => {
  const old = awayMode()
  const work = []
  old.context.awayWork.onChange((isOngoing) => work.push(isOngoing))
  old.replace()
  const current = old.another()
  current.start()
  for (const instance of [old, current, old]) instance.fire("onStep", { sessionId: "root", cost: 0.6 })
  expect([current.context.roots.recordOf("root").sinceMessage.cost, work]).toEqual([0.6, [false]])
})

test("a budget stays spent when its record is lost", async () => {
  const away = awayMode({ maxCost: 1 })
  away.fire("onStep", { sessionId: "root", cost: 2 })
  await pass(0)
  rmSync(away.records, { recursive: true })
  away.start()
  await pass(0)
  expect(away.stop).toHaveLength(2)
})

test("an opencode run takes nothing over, and leaves only a record at rest", async () => {
  const first = awayMode({}, { on: false })
  first.write({}, { fromRun: true })
  first.end({ state: "finished", lastText: "Done." })
  first.shutDown()
  expect(filesIn(first.records)).toEqual([join(first.records, "root.json")])

  const killed = awayMode()
  killed.kill()
  const run = killed.another()
  run.context.host.isRun = true
  await pass(5 * MINUTE)
  expect(run.steps()).toEqual([])
})

test("a step's cost is saved at once under maxCost, and otherwise within ten seconds or at the turn's end", async () => {
  const savedCost = (away) => JSON.parse(readFileSync(recordOf(away), "utf8")).sinceMessage.cost
  const [limited, free] = [awayMode({ maxCost: 100 }), awayMode()]
  const spend = (cost) =>
    [limited, free].map((away) => (away.fire("onStep", { sessionId: "root", cost }), savedCost(away)))
  expect(spend(1)).toEqual([1, 0])
  await pass(9000)
  expect(spend(2)).toEqual([3, 0])
  // Another session's check must know at once that this one was at work.
  expect(free.context.roots.recordOf("root").seenAt).toBe(Date.now())
  await pass(1000)
  expect(savedCost(free)).toBe(3)
  expect(spend(4)).toEqual([7, 3])
  free.end({ state: "aborted", by: "user" })
  expect(savedCost(free)).toBe(7)
})

test("a cost's timer ends when anything else saves the record", () => {
  const away = awayMode({}, { on: false })
  const before = jest.getTimerCount()
  for (const _ of [1, 2]) away.fire("onStep", { sessionId: "root", cost: 1 })
  expect(jest.getTimerCount()).toBe(before + 1)
  away.context.roots.tell("root", { type: "watched" })
  expect(jest.getTimerCount()).toBe(before)
})

test.each([
  [true, 0],
  [false, 1000],
])("with away mode on: %p, what a killed host held is taken over after %d ms", async (on, ms) => {
  const first = awayMode({}, { on })
  first.kill()
  const second = first.another()
  const held = () => second.context.roots.all().length
  await pass(Math.max(0, ms - 250))
  expect(held()).toBe(on ? 1 : 0)
  await pass(250)
  expect(held()).toBe(1)
})

test("a step's cost counts also when another host has just taken the record", () => {
  const first = awayMode()
  first.another().write()
  first.fire("onStep", { sessionId: "root", cost: 2 })
  expect(JSON.parse(readFileSync(recordOf(first), "utf8")).sinceMessage.cost).toBe(2)
})
