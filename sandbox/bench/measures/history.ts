// How long a question takes to open at the end of a long session on V1, whose plugins can read all of its history.
import { Database } from "bun:sqlite"
import { join } from "node:path"
import { Host } from "../../hosts/host.ts"
import type { Project } from "../../hosts/project.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import { question } from "../../model/calls.ts"
import { within } from "../line.ts"
import { medians } from "../sampling.ts"

const HOUR_MS = 3_600_000
const TEXT = "A finding, told at some length. ".repeat(128)

export async function measure() {
  const lines = []
  for (const version of VERSIONS.filter((each) => each.startsWith("1."))) {
    await using host = await Host.open(version, { private: true })
    const project = await host.project({ local: { smartQuestions: { timeoutMs: 0, secondOpinion: false } } })
    const contenders = [await questionTimer(host, project, 5000), await questionTimer(host, project, 500)]
    const [ours, baseline] = await medians({ rounds: 15, warmUp: 2 }, contenders)
    const name = `A question after 5,000 messages on ${version}`
    lines.push(within(1.5, { name, unit: "ms", ours, baseline, against: "after 500" }))
  }
  return lines
}

/** Each sample is the host's own time for one call of the question tool, which a timer answers at once. */
async function questionTimer(host: Host, project: Project, messages: number) {
  const session = await project.session([TEXT, "A summary."])
  await session.run()
  copyIntoThePast(host, session.id, messages)
  // As in a real session of this length, the model no longer reads the old messages.
  await session.compact()
  let round = 0
  return async () => {
    session.follow([question({ question: `Which, ${round++}?`, options: ["This (Recommended)", "That"] }), "Done."])
    await session.run()
    if (!session.toolResults.at(-1).includes("a timer chose")) throw new Error(session.toolResults.at(-1))
    const latest = await project.request("GET", `/session/${session.id}/message?limit=2`)
    const step = latest.find(({ parts }) => parts.some(({ tool }) => tool === "question")).info
    return step.time.completed - step.time.created
  }
}

/** Stores `count` older copies of the session's one reply. */
function copyIntoThePast(host: Host, sessionId: string, count: number) {
  using database = new Database(join(host.home, ".local/share/opencode/opencode.db"), { readwrite: true })
  database.run("PRAGMA busy_timeout = 10000")
  const { id } = database.query("SELECT id FROM message WHERE session_id = ? ORDER BY id DESC").get(sessionId)
  database.transaction(() => {
    for (let copy = 0; copy < count; copy++) {
      const [suffix, at] = [`000${sessionId}${String(copy).padStart(5, "0")}`, Date.now() - HOUR_MS + copy]
      database.run(
        `INSERT INTO message (id, session_id, time_created, time_updated, data)
         SELECT 'msg_' || ?1, session_id, ?2, ?2, json_set(data, '$.time.created', ?2) FROM message WHERE id = ?3`,
        [suffix, at, id],
      )
      database.run(
        `INSERT INTO part (id, message_id, session_id, time_created, time_updated, data)
         SELECT 'prt_' || ?1 || id, 'msg_' || ?1, session_id, ?2, ?2, data FROM part WHERE message_id = ?3`,
        [suffix, at, id],
      )
    }
  })()
}
