// Works through the queue. Each step is saved before the next, so that whoever comes after a kill can tell where it stood.
import { join } from "node:path"
import { type FeatureContext, hasNeeds, outcomeOf, queueFolder } from "../../../core/index.ts"
import { parseModel } from "../../../port/model-name.ts"
import { type Hold, openQueue, type Task, titleOf } from "../../../queue/index.ts"
import { inTurn } from "../../../support/in-turn.ts"
import { isRunning, thisProcess } from "../../../support/process.ts"
import { redact } from "../../../support/redact.ts"
import { describeError, shorten } from "../../../support/text.ts"
import { BUDGET_RENEWED_TEXT } from "../texts.ts"
import { decide, type Step } from "./decide.ts"

export interface DriverParts {
  isOverBudget(): boolean
  maxCost: number
  /** Pending while a root's changes are being recorded, which the next task's must not get into. */
  changesRecorded(rootId: string): Promise<void> | undefined
}

/** Returns the function that takes every step that is due. */
export function createDriver(
  context: FeatureContext<unknown>,
  { isOverBudget, maxCost, changesRecorded }: DriverParts,
) {
  const { host, roots, away, awayWork, activity, paths, keepsText, tellUser, log, shutdown } = context
  const queue = openQueue(queueFolder(paths))
  let isAdvancing = false
  let isDriving = false
  let soughtId: string | undefined

  function nextStep(): Step | undefined {
    // In this order, so that a task which another host starts meanwhile is seen as started.
    const [next, started, hold] = [queue.first("waiting"), queue.first("started"), queue.hold()]
    const isAway = away.isOn()
    if (next || started || isDriving) queue.setDriven((isDriving = isAway && Boolean(next ?? started)))
    awayWork.setQueueGoing(isDriving && !hold)
    const prompted = started?.session?.prompted
    return decide({
      now: Date.now(),
      hostName: host.name,
      isAway,
      isOverBudget: isOverBudget(),
      maxCost,
      wasSought: started?.id === soughtId,
      next,
      started,
      hold,
      recordOf: roots.peek,
      isFolderBusy: roots.isFolderBusy,
      isPrompterRunning: () => prompted !== undefined && isRunning(prompted.by, prompted.at) === true,
    })
  }

  function holdQueue(hold: Hold, left = queue.count("waiting") + queue.count("started")): void {
    queue.setHold(hold)
    const { reason, detail = null, taskId = null, sessionId = "" } = hold
    activity.emit({ type: "queue", sessionId, news: "held", hold: { reason, detail, taskId }, left })
  }

  const hasPrompt = async (sessionId: string) =>
    (await host.sessions.transcript(sessionId)).some(({ role }) => role === "user")

  async function give(task: Task): Promise<void> {
    if (task.isDamaged) throw new Error("its file cannot be read")
    const speaker = { agent: task.agent, model: parseModel(task.model) }
    if (speaker.model && !(await host.model.exists(speaker.model)))
      throw new Error(`OpenCode has no model "${task.model}"`)
    const session = task.session ?? { id: await host.sessions.create(titleOf(task), speaker), host: host.name }
    queue.update({ ...task, session })
    roots.noteTask(session.id, { name: task.name, check: task.check })
    const hasArrived = task.session !== undefined && (await hasPrompt(session.id))
    // Noted first, so that a kill leaves it in doubt, and never passes for its not having gone out.
    queue.update({ ...task, session: { ...session, prompted: { at: Date.now(), by: thisProcess() } } })
    if (hasArrived) roots.recover(session.id)
    else await host.sessions.giveTask(session.id, task.text, speaker)
    activity.emit({ type: "queue", sessionId: session.id, news: "going" })
  }

  /** It was handed over, and no turn was seen. */
  async function findPrompt(task: Task): Promise<void> {
    const { session } = task
    if (!session?.prompted) return
    if (await hasPrompt(session.id)) return roots.recover(session.id)
    if (isRunning(session.prompted.by, session.prompted.at) === true) throw new Error("OpenCode started no turn for it")
    await give(task)
  }

  /** If the host no longer has the session, the record goes again. */
  function findSession({ id, name, check, session }: Task): void {
    soughtId = id
    if (!session) return
    roots.noteTask(session.id, { name, check })
    roots.recover(session.id)
  }

  function renew({ session }: Task): void {
    if (!session) return
    roots.tell(session.id, { type: "task-renewed", text: BUDGET_RENEWED_TEXT })
    activity.emit({ type: "queue", sessionId: session.id, news: "going" })
  }

  async function finish({ task, record, hold }: Step & { kind: "finish" }): Promise<void> {
    const sessionId = task.session?.id ?? ""
    const at = Date.now()
    await changesRecorded(sessionId)
    const state = record ? (record.sinceMessage.end?.state ?? "finished") : "gone"
    const end = {
      at,
      state,
      outcome: record ? outcomeOf(record) : null,
      needsYou: record ? hasNeeds(record) : false,
    }
    if (hold) holdQueue(hold, queue.count("waiting"))
    else queue.release()
    roots.tell(sessionId, { type: "task-ended", mayBeMended: hold !== undefined })
    queue.finish({ ...task, end, text: keepsText ? titleOf({ text: redact(task.text) }) : "", check: undefined })
    if (queue.count("waiting") > 0) return
    const ends = queue.takeUntold().flatMap((each) => each.end ?? [])
    const verified = ends.filter(({ outcome, needsYou }) => outcome === "verified" && !needsYou).length
    activity.emit({
      type: "queue",
      sessionId,
      news: "ended",
      tasks: ends.length,
      verified,
      needYou: ends.filter(({ needsYou }) => needsYou).length,
    })
  }

  async function take(step: Step): Promise<void> {
    if (step.kind === "release") return queue.release()
    if (step.kind === "hold") return holdQueue(step.hold)
    if (step.kind === "finish") return finish(step)
    const { task } = step
    if (step.kind === "find-session") return findSession(task)
    if (step.kind === "renew") return renew(task)
    if (step.kind === "start" && !queue.claim(task)) return
    try {
      await (step.kind === "find-prompt" ? findPrompt(task) : give(task))
    } catch (error) {
      if (shutdown.aborted) return
      log.warn(`Task ${task.id} could not start`, error)
      const stuck = queue.first("started")
      // The next try looks for the prompt before it sends one.
      if (stuck?.session) queue.update({ ...stuck, session: { ...stuck.session, prompted: undefined } })
      holdQueue({
        reason: "cannot-start",
        taskId: task.id,
        sessionId: stuck?.session?.id,
        detail: shorten(redact(describeError(error)), 200),
      })
    }
  }

  shutdown.addEventListener("abort", () => {
    try {
      if (isDriving) queue.setDriven(false)
    } catch (error) {
      log.warn("The queue could not be told of the shutdown", error)
    }
  })

  return async function advance(): Promise<void> {
    if (isAdvancing || shutdown.aborted) return
    isAdvancing = true
    try {
      if (!nextStep()) return
      // One host at a time, and it decides anew.
      await inTurn(join(queue.folder, "turns"), paths.root, shutdown, async () => {
        for (let step = nextStep(); step && !shutdown.aborted; step = nextStep()) await take(step)
      })
    } catch (error) {
      if (!shutdown.aborted) tellUser(`The queue cannot go on: ${describeError(error)}`)
    } finally {
      isAdvancing = false
    }
  }
}
