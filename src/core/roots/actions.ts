// Carries out the actions that need the host. Each resolves to the event that says how it went.
import { TEXT_PREFIX } from "../../port/plugin.ts"
import type { Message, ModelRef, Sessions } from "../../port/sessions.ts"
import type { SessionStates } from "../sessions/index.ts"
import { type RootRecord, wasCutInTurn } from "./record.ts"
import type { Action, PlanResult } from "./vocabulary.ts"

export async function stop(
  host: Sessions,
  sessions: SessionStates,
  rootId: string,
  withSubagents: boolean,
): Promise<void> {
  const { root, descendants } = sessions.treeOf(rootId)
  // The root goes first, or it would take a subagent's end for a reason to go on.
  for (const { id } of [root, ...(withSubagents ? descendants : [])])
    if (sessions.get(id).turn.state === "running") await host.stop(id)
}

/** Hosts share their sessions but not their events, so only the transcript shows what another process has done. */
export async function look(
  host: Sessions,
  rootId: string,
  { plan, endedAt }: Action & { type: "look" },
  canUse: (model: ModelRef) => Promise<boolean>,
): Promise<PlanResult> {
  if (plan.model && plan.triedAt === undefined && !(await canUse(plan.model))) return "no-such-model"
  for await (const newest of host.transcriptPages(rootId)) {
    const isOurs = (message: Message) =>
      message.role === "user" && message.at >= (plan.triedAt ?? Infinity) && message.text.startsWith(TEXT_PREFIX)
    if (newest.some(isOurs)) return "already-sent"
    const isWork = (message: Message) => message.role === "assistant" || (message.role === "user" && !message.synthetic)
    const wentOn = newest.some((message) => message.at > endedAt && isWork(message))
    return wentOn ? "gone-on-elsewhere" : "untouched"
  }
  return "untouched"
}

/** Asks what became of the sessions that an earlier instance last saw at work. */
export async function catchUp(host: Sessions, record: RootRecord): Promise<"followed" | "cut" | "gone"> {
  const ask = (id: string) => host.catchUp(id, record.wasUnloaded === true)
  const root = record.inTurn || wasCutInTurn(record) ? await ask(record.id) : undefined
  const below = await Promise.all(record.subagents.filter((id) => !root || id !== record.id).map(ask))
  return root ?? (below.includes("cut") ? "cut" : "followed")
}
