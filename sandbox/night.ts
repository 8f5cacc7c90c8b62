// One night's work over two projects and a worktree, which leaves a session in each state.
import { join } from "node:path"
import {
  edit,
  git,
  hang,
  type Host,
  httpError,
  Project,
  question,
  scratchFolder,
  shell,
  subagent,
  until,
} from "./index.ts"

/** By title: the state, and words from the reason. */
export type Lines = Record<string, [state: string, reason: string]>

export const SHOP: Lines = {
  "Clean the build": ["waiting", "Needs your permission for "],
  "Move the orders": ["waiting", 'Needs your answer in the subagent "Check the schema'],
  "Prune the database": ["waiting", "Needs your answer: Drop the old tables in postgres://app:[redacted]@"],
  "Rename the package": ["asked", "Ended on a question: Which name do you prefer?"],
  "Write the changelog": ["stalled", "has shown no progress"],
  "Upgrade the router": ["failed", "refused the credentials (HTTP 401)"],
  "Port the checkout": ["running", "It is at work."],
  "Tidy the imports": ["aborted", "Its turn was aborted."],
  "Fix the typo": ["finished", "The agent ended its turn."],
}
export const API: Lines = {
  "Add paging": ["failed", "credit or quota ran out (HTTP 402)"],
  "Index the logs": ["running", "It is at work."],
}

/** What the same sessions read once their host has stopped. */
export const afterStop = (lines: Lines): Lines =>
  Object.fromEntries(
    Object.entries(lines).map(([title, [state, reason]]) => {
      if (state === "waiting")
        return [title, ["interrupted", reason.replace("Needs", "Its host stopped while it waited for")]]
      const inTurn = state === "running" || state === "stalled"
      return [title, inTurn ? ["interrupted", "Its host stopped in the middle of a turn."] : [state, reason]]
    }),
  )

export const PASSWORD = "hunter2-Secret9"

export async function playNight(host: Host) {
  const shop = await host.project({
    files: { "notes.txt": "teh end" },
    permissions: { shell: "ask" },
    agents: { asker: { mode: "subagent", description: "Asks", permissions: { question: "allow" } } },
    local: { taskGuard: { stallMs: 2000 } },
  })
  const folder = join(scratchFolder("worktrees"), "checkout-v2")
  await git(shop.directory, "worktree", "add", "--quiet", "--detach", folder)
  const worktree = new Project(host.server, folder)
  worktree.write({ ".opencode/companion.local.json": { taskGuard: { stallMs: 0 } } })
  const api = await host.project({ local: { adaptiveTelemetry: { dbPath: "history/api.db" } } })

  async function start(project: Project, title: string, script) {
    const session = await project.session(script, { title })
    await session.prompt()
    await until(() => session.requests.length > 0)
    return session
  }
  const finish = async (project: Project, title: string, script) => (await start(project, title, script)).idle()

  const failedEdits = Array.from({ length: 30 }, () => edit("notes.txt", "absent", "present"))
  await finish(shop, "Fix the typo", [...failedEdits, edit("notes.txt", "teh", "the"), "Fixed."])
  await finish(shop, "Rename the package", ["Two names would fit.\n\nWhich name do you prefer?"])
  await finish(shop, "Upgrade the router", [httpError(401, "Bad key")])
  await finish(api, "Add paging", [httpError(402, "Pay up")])
  const aborted = await start(shop, "Tidy the imports", [hang()])
  await aborted.abort()
  await aborted.idle()

  const drop = question({
    question: `Drop the old tables in postgres://app:${PASSWORD}@db.example.com/shop?`,
    options: ["Drop them (Recommended)", "Keep them"],
    stakes: "destructive",
  })
  await start(shop, "Prune the database", [drop])
  const which = question({ question: "Which schema?", options: ["Old", "New"] })
  const asker = subagent({ agent: "asker", description: "Check the schema", script: [which] })
  await start(shop, "Move the orders", [asker])
  await (await start(shop, "Clean the build", [shell("echo private-argument")])).permission()
  await start(shop, "Write the changelog", [hang()])
  await start(worktree, "Port the checkout", [hang()])
  await start(api, "Index the logs", [hang()])
  return { shop, worktree, api }
}
