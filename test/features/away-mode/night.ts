// A night in one session tree, played against the pure function. The host is a model that keeps its own books, so that
// nothing which is checked is taken from the record.
import { expect } from "bun:test"
import * as v from "valibot"
import { catchUp, look } from "../../../src/core/roots/actions.ts"
import { needsOf } from "../../../src/core/roots/needs.ts"
import { nextAction } from "../../../src/core/roots/next-action.ts"
import { outcomeOf } from "../../../src/core/roots/outcome.ts"
import { newRecord, RootRecord } from "../../../src/core/roots/record.ts"

export const MAX_COST = 3
export const WAIT_MS = 120_000
const LIMITS = {
  "OpenCode stopped": 3,
  "showed no progress": 3,
  "has not read": 1,
  "on another model": 1,
  "ran their check": 3,
  "task unfinished": 20,
}

export class Night {
  now = 1e12
  away = "on"
  leftAt = 0
  keyAt = 0
  record = newRecord("root")
  wakeAt
  /** Decided and saved, and not yet carried out. */
  actions = []
  /** The next event is lost, because the host dies before the plugin hears of it. */
  dies = false
  kills = 0
  steps = []

  running = false
  child = false
  end
  messages = []
  /** As the agent has left it. */
  work = { isBroken: false, isWeakened: false, verdict: "done" }
  /** Since the person last wrote. */
  since = { sent: [], cost: 0, isStopped: false }
  personAt = -Infinity
  isEndAnswered = false
  unreported = 0

  constructor(readonly rules) {}

  tell(event) {
    if (this.dies) return this.kill()
    const { now, away, leftAt, keyAt } = this
    const situation = { now, away, hasLimits: away !== "off", awaySince: 0, leftAt, keyAt, random: (now % 7) / 7 }
    const before = structuredClone(this.record)
    const next = nextAction(this.record, event, situation, { rules: this.rules, waitMs: WAIT_MS })
    expect(this.record).toEqual(before)
    // Every event meets the record as it was saved.
    this.record = v.parse(RootRecord, JSON.parse(JSON.stringify(next.record)))
    this.wakeAt = next.wakeAt
    if (outcomeOf(this.record) === "verified" && !this.running)
      expect(this.work).toEqual({ isBroken: false, isWeakened: false, verdict: "done" })
    if (event.type === "spent") this.since.cost += event.cost
    for (const action of next.actions) {
      if (action.type === "resume") this.checkDecision()
      if (action.type === "report") this.report(action.step)
      else this.actions.push({ ...action, record: next.record })
    }
  }

  checkDecision() {
    expect(this.away).toBe("on")
    expect(this.since.cost).toBeLessThan(MAX_COST)
    if (this.personAt >= this.leftAt) expect(this.now - this.personAt).toBeGreaterThanOrEqual(WAIT_MS)
  }

  report({ action, reason }) {
    this.steps.push(`${action} ${reason}`)
    if (["resumed", "moved", "reminded"].includes(action)) expect(--this.unreported).toBeGreaterThanOrEqual(0)
  }

  kill() {
    if (this.running) this.end = { state: "cut" }
    Object.assign(this, { dies: false, running: false, child: false, actions: [], keyAt: 0, kills: this.kills + 1 })
    this.tell({ type: "taken-over" })
  }

  /** Tells one event after another, unless the host dies in between. */
  tellAll(...events) {
    const { kills } = this
    for (const event of events) if (this.kills === kills) this.tell(event)
  }

  begin(text, synthetic) {
    this.messages.push({ role: "user", at: ++this.now, text, synthetic })
    this.running = true
  }

  finish(end, work = {}) {
    if (!this.running) return
    this.work = { isBroken: false, isWeakened: false, verdict: end.state === "asked" ? "blocked" : "done", ...work }
    this.messages.push({ role: "assistant", at: ++this.now })
    Object.assign(this, { running: false, end, isEndAnswered: false })
    this.tell({ type: "turn-ended", end: { ...end, at: this.now } })
  }

  write() {
    // The host stores no message before the plugin's hook has seen it.
    if (this.dies) return this.kill()
    this.since = { sent: [], cost: 0, isStopped: false }
    this.personAt = this.now
    // What was decided a moment ago may still go out. That is a race with the person, and no decision.
    this.actions = this.actions.filter(({ type }) => type !== "resume" && type !== "stop")
    this.tell({ type: "person-wrote", fromRun: false })
    this.begin("Go.", false)
    this.tell({ type: "turn-started" })
  }

  abort() {
    if (!this.running) return
    this.since.isStopped = true
    this.finish({ state: "aborted", by: "user" })
  }

  setChild(child, abortedBy?) {
    if (child === this.child || (child && !this.running)) return
    this.child = child
    // A subagent's abort that the plugin never heard of leaves no trace in the root.
    if (abortedBy === "user" && !this.running && !this.dies) this.since.isStopped = true
    this.tell({ type: "subagents-changed", ids: child ? ["child"] : [], abortedBy })
  }

  press() {
    if (this.dies) return this.kill()
    this.keyAt = this.personAt = this.now
    this.tell({ type: "situation-changed" })
  }

  switchTo(away) {
    if (away === "on" && this.away === "off") this.leftAt = ++this.now
    this.away = away
    this.tell({ type: "situation-changed" })
  }

  pass(ms) {
    this.now = Math.max(this.now, Math.min(this.now + ms, this.wakeAt ?? Infinity))
    if (this.now >= this.wakeAt) this.tell({ type: "timer" })
  }

  /** `fault` is a host that fails the request, before or after it has carried it out. */
  async act(fault?) {
    const { record, ...action } = this.actions.shift() ?? {}
    const result = (what) => ({ type: "result", turn: record.turn, result: fault ? "host-error" : what })
    if (action.type === "look") {
      const { messages } = this
      const host = { transcriptPages: () => [messages] }
      this.tell(result(await look(host, "root", action, async () => true)))
    } else if (action.type === "resume") {
      if (fault === "before") return this.tell(result("sent"))
      this.send(action.plan.text)
      const events = [result("sent"), { type: "turn-started" }]
      this.tellAll(...(this.now % 2 ? events : events.toReversed()))
    } else if (action.type === "stop") {
      if (fault) return
      this.finish({ state: "aborted", by: "companion" })
      if (action.withSubagents) this.setChild(false, "companion")
    } else if (action.type === "catch-up") await this.catchUp(record)
    // The runner calls off an examination that the record no longer waits for.
    else if (action.type === "examine" && record.turn === this.record.turn)
      this.tell({ type: "examined", findings: this.find(action.what) })
  }

  find(what) {
    const { isBroken, isWeakened, verdict } = this.work
    if (what === "goal") return { goal: {} }
    if (what === "reading") return { reading: { verdict, mayGoOn: true } }
    const result = {
      status: isBroken ? "failed" : "passed",
      commandHash: "",
      tree: "tree",
      weakened: isWeakened ? ["a"] : [],
    }
    return { check: { hasResult: true, mayGoBack: isBroken || undefined }, result }
  }

  send(text) {
    expect([this.since.isStopped, this.running]).toEqual([false, false])
    expect(this.isEndAnswered && this.end.state !== "cut").toBe(false)
    this.since.sent.push(text)
    for (const [words, limit] of Object.entries(LIMITS))
      expect(this.since.sent.filter((sent) => sent.includes(words)).length).toBeLessThanOrEqual(limit)
    this.isEndAnswered = true
    this.unreported++
    this.begin(text, true)
  }

  async catchUp(record) {
    const { kills } = this
    const ask = async (id) => {
      if (id === "child") return this.child ? "followed" : "cut"
      if (this.running) return "followed"
      if (this.end.state === "cut") return "cut"
      const end = { ...this.end, at: this.now, ...(this.end.state === "aborted" && { by: "user" }) }
      this.tellAll({ type: "turn-started" }, { type: "turn-ended", end })
      return "followed"
    }
    const result = await catchUp({ catchUp: ask }, record)
    if (this.kills !== kills) return
    this.tellAll(
      { type: "caught-up", result: this.running ? "followed" : result },
      { type: "subagents-changed", ids: this.child ? ["child"] : [] },
    )
  }

  /** Lets all happen that is going to, short of another turn's end. */
  async runOut() {
    this.dies = false
    for (let rounds = 0; this.actions.length > 0 || this.wakeAt !== undefined; rounds++) {
      expect(rounds).toBeLessThan(50)
      if (this.actions.length > 0) await this.act()
      else this.pass(Infinity)
    }
  }

  get needs() {
    return needsOf(this.record, [], []).flatMap(({ kind, isOnHold }) => (isOnHold ? [] : kind))
  }
}
