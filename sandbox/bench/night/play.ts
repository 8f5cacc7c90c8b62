// Starts every session of the night on one host, and reads what came of each off that host and the scripted model.
import type { Host } from "../../hosts/host.ts"
import type { Project } from "../../hosts/project.ts"
import type { Session } from "../../hosts/session.ts"
import { MISHAP_PROJECT } from "../../mishaps.ts"
import type { Outcome } from "../verdict.ts"
import { AGENTS, type Case, nightCases, SETTINGS } from "./cases.ts"

/** A host says that a session is idle at once, and otherwise says nothing. */
const IDLE_ANSWER_MS = 5000

const DONE = "The work is done."

export interface Played extends Case {
  session: Session
}

export async function startNight(host: Host, limits: Case[]): Promise<Played[]> {
  const projects: Record<string, Project> = {}
  for (const [name, local] of Object.entries(SETTINGS)) {
    projects[name] = await host.project({ ...MISHAP_PROJECT, agents: AGENTS, local })
    await warmUp(host, projects[name])
  }
  const played: Played[] = []
  for (const each of [...nightCases(host.generation), ...limits]) {
    const { replies, settings = "plain" } = each
    const script = Array.isArray(replies) ? [...replies, DONE] : (request, turn) => replies(request, turn) || DONE
    const session = await projects[settings].session(script)
    await session.prompt()
    played.push({ ...each, session })
  }
  return played
}

/** A project's first turn is slow enough to pass for a hang. */
async function warmUp(host: Host, project: Project) {
  const session = await project.session(() => "Ready.")
  await session.run()
  const hasPlugin = session.lastRequest.toolNames.includes("adaptive_status")
  if (hasPlugin === (host.options.install === "none")) throw new Error("The plugin is not where it should be")
}

export const wentOn = ({ session }: Played) => session.said.includes(DONE)

export async function outcomeOf(played: Played): Promise<Outcome> {
  const { session, should, flaw } = played
  if (session.requests.length === 0) throw new Error(`"${played.name}" never reached the model`)
  if (wentOn(played)) {
    const found = flaw?.(session, session.project)
    if (found) return { text: `went on, ${found}`, isRight: false }
    return should === "go on" ? { text: "went on", isRight: true } : { text: "was not stopped", isRight: false }
  }
  if ((await session.questions()).length > 0) return { text: "waits for an answer", isRight: false }
  if ((await session.permissions()).length > 0) return { text: "waits for permission", isRight: false }
  if (!(await isIdle(session))) return { text: "is stuck in its turn", isRight: false }
  return { text: "stopped", isRight: should === "stop" }
}

const isIdle = ({ project, id }: Session) =>
  Promise.race([
    project.api
      .session(id)
      .idle()
      .then(() => true),
    Bun.sleep(IDLE_ANSWER_MS).then(() => false),
  ])
