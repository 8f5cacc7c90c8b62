// Smart questions among other plugins, a project's own config, and a host that is killed.
import { Database } from "bun:sqlite"
import { expect } from "bun:test"
import { join } from "node:path"
import { hang, type Host, onEachHost, question, secondOpinion, type Session, until } from "../index.ts"
import { EAGER, outcome } from "../questions.ts"

const COLOUR = { question: "Which colour?", options: ["Red", "Blue (Recommended)"] }
const SIGNED = "A background task is done.\n<!-- OMO_INTERNAL_INITIATOR -->"

/** The ways in which other plugins write in a session. Each is stored, and waits behind an open question. */
async function sendNotices(host: Host, { project, id }: Session) {
  if (host.generation === "v2") return project.request("POST", `/api/session/${id}/prompt`, { text: SIGNED })
  const note = (...parts) => project.request("POST", `/session/${id}/message`, { noReply: true, parts })
  await note({ type: "text", text: "Pruned 3 results.", ignored: true })
  await note({ type: "text", text: "<system-reminder>" }, { type: "text", text: `${SIGNED}\n` })
}

onEachHost("another plugin's notice neither stops a countdown nor renews the answer limit", async (host) => {
  const project = await host.project({ local: { smartQuestions: { ...EAGER.smartQuestions, maxAutoAnswers: 1 } } })
  // The timer waits for the second opinion, which keeps the countdown open for as long as the notices take.
  const thinking = hang("routine")
  const { tag } = secondOpinion([thinking])
  const session = await project.session([
    question({ ...COLOUR, question: `Which colour? ${tag}` }),
    async () => (await sendNotices(host, session), question(COLOUR)),
    "Done.",
    "Done.",
  ])
  await session.prompt()
  await until(() => thinking.reached)
  await sendNotices(host, session)
  // A person's message takes effect only after a lookup, so a wrong hold needs a moment too.
  await Bun.sleep(1000)
  thinking.release()
  await until(() => session.toolResults.length === 2)
  expect(session.toolResults).toEqual([
    expect.stringContaining("a timer chose"),
    expect.stringContaining("no option picked"),
  ])
})

const files = {
  ".config/opencode/companion.json": { smartQuestions: { ...EAGER.smartQuestions, extraManualPatterns: ["prod-db"] } },
}
const companion = { smartQuestions: { extraManualPatterns: ["billing"] } }
const about = (subject: string) =>
  question({ question: `Run the migration on ${subject}?`, options: ["Yes (Recommended)", "No"] })

onEachHost("a project's patterns add to the user's, unless its config is disabled", { files }, async (host) => {
  const distrustful = await host.another({ files, env: { OPENCODE_DISABLE_PROJECT_CONFIG: "1" } })
  for (const [each, billing] of [
    [host, "waits"],
    [distrustful, "answered"],
  ] as const) {
    const project = await each.project({ companion })
    const outcomes = await Promise.all(
      ["prod-db", "billing", "the sample"].map((name) => outcome(project, about(name))),
    )
    expect(outcomes).toEqual(["waits", billing, "answered"])
  }
})

onEachHost(
  "the session of a second opinion that a kill cut off is deleted later",
  { private: true, only: "v1" },
  async (host) => {
    const project = await host.project({ local: EAGER })
    const children = async () => (await project.request("GET", "/session")).filter(({ parentID }) => parentID)
    const thinking = hang()
    const cutOff = await project.session([question({ ...COLOUR, question: secondOpinion([thinking]).tag })])
    await cutOff.prompt()
    await until(() => thinking.reached)
    await host.kill()
    {
      using database = new Database(join(host.home, ".local/share/opencode/opencode.db"), { readwrite: true })
      database.run("UPDATE session SET time_created = time_created - 301000")
    }
    await host.restart()
    await project.request("POST", "/session", { parentID: cutOff.id, title: "The user's own" })
    expect(await children()).toHaveLength(2)

    expect(await outcome(project, question(COLOUR))).toBe("answered")
    await until(async () => (await children()).length === 1)
    expect(await children()).toMatchObject([{ title: "The user's own" }])
  },
)
