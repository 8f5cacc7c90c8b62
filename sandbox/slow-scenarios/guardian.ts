// Guardian's handoffs, as the real hosts store them.
import { expect } from "bun:test"
import { FLAG_ONLY, handoffText, REMEDIATION, VISIBLE } from "../../test/features/smart-questions/handoffs.ts"
import { ageMessages } from "../hosts/age.ts"
import { type Host, onEachHost, type Project, question, type Session, until } from "../index.ts"

const EAGER = { companion: { smartQuestions: { timeoutMs: 0 } } }
const FORBIDDEN = handoffText()

const ask = (options = ["Red", "Blue (Recommended)"]) => question({ question: "Which colour?", options })

/** Sends a handoff and lets the model reply to it. */
const handOff = (session: Session, text = FORBIDDEN, metadata: Record<string, unknown> = REMEDIATION) =>
  session.synthetic(text, { metadata, reply: true })

/** Starts a turn with no human in it. */
const nudge = (session: Session) => session.synthetic("Carry on.", { reply: true })

/** A session that has taken a forbidden handoff, asked nothing, and gone idle. */
async function afterHandoff(project: Project, script) {
  const session = await project.session(["Noted.", ...script])
  await handOff(session)
  await until(() => session.requests.length === 1)
  await session.idle()
  return session
}

/** Sends a message that has metadata, but that the host does not count as synthetic. */
function promptWith(host: Host, { project, id }: Session, text: string, metadata: object) {
  return host.generation === "v1"
    ? project.request("POST", `/session/${id}/prompt_async`, { parts: [{ type: "text", text, metadata }] })
    : project.request("POST", `/api/session/${id}/prompt`, { text, metadata })
}

async function expectAnswered(session: Session, call = 0) {
  expect(await until(() => session.toolResults[call], "the question's result")).toContain("a timer chose")
  await session.idle()
}

/** Ends by answering as a person. */
async function expectHeld(session: Session) {
  const open = await session.question()
  // Once a later question has been answered, any countdown of this one has run out.
  const witness = await session.project.session([ask(), "Done."])
  await witness.prompt()
  await expectAnswered(witness)
  expect(session.toolResults).toEqual([])
  expect(open.questions[0]?.question).toBe("Which colour?")
  await session.answer([["Red"]], open)
  expect(await until(() => session.toolResults[0], "the person's answer")).toContain("Red")
}

onEachHost("a forbidden handoff holds one question, and its replay none", async (host) => {
  const project = await host.project(EAGER)
  const session = await project.session([ask(), ask(), "Done.", ask(), "Done."])
  await handOff(session)
  await expectHeld(session)
  await expectAnswered(session, 1)

  await handOff(session)
  await expectAnswered(session, 2)
})

onEachHost("with the flag alone, it holds even an unmarked question, uncorrected", async (host) => {
  const session = await (await host.project(EAGER)).session([ask(["Red", "Blue"]), "Done."])
  await handOff(session, FORBIDDEN, FLAG_ONLY)
  await expectHeld(session)
})

onEachHost("with full provenance, it need not be synthetic", async (host) => {
  const session = await (await host.project(EAGER)).session([ask(), "Done."])
  await promptWith(host, session, FORBIDDEN, REMEDIATION)
  await expectHeld(session)
})

onEachHost("a handoff that is allowed, typed or of unknown origin holds nothing", async (host) => {
  const project = await host.project(EAGER)
  for (const send of [
    (session: Session) => handOff(session, handoffText({ auto_select: "allowed" })),
    (session: Session) => session.prompt(FORBIDDEN),
    (session: Session) => handOff(session, FORBIDDEN, {}),
    (session: Session) => promptWith(host, session, FORBIDDEN, FLAG_ONLY),
  ]) {
    const session = await project.session([ask(), "Done."])
    await send(session)
    await expectAnswered(session)
  }
})

onEachHost("a human message ends a handoff, and Guardian's visible one does not", async (host) => {
  const project = await host.project(EAGER)
  const written = await afterHandoff(project, [ask(), "Done."])
  await written.prompt()
  await expectAnswered(written)

  const shown = await afterHandoff(project, [ask(), "Done."])
  await promptWith(host, shown, "Guardian stepped in.", VISIBLE)
  await expectHeld(shown)
})

onEachHost("Guardian's visible message does not renew the answer limit", async (host) => {
  const project = await host.project({ companion: { smartQuestions: { timeoutMs: 0, maxAutoAnswers: 1 } } })
  const session = await project.session([ask(), "Done.", ask(), "Done."])
  await nudge(session)
  await expectAnswered(session)
  await promptWith(host, session, "Guardian stepped in.", VISIBLE)
  // A question that counts down would say so in its text.
  expect((await session.question()).questions[0]?.question).toBe("Which colour?")
})

onEachHost("a handoff outlives a restart, but not two minutes", { private: true }, async (host) => {
  const project = await host.project(EAGER)
  const expired = await afterHandoff(project, [ask(), "Done."])
  const fresh = await afterHandoff(project, [ask(), "Done."])
  await host.kill()
  ageMessages(host, expired.id, 121_000)
  await host.restart()

  await nudge(fresh)
  await expectHeld(fresh)
  await nudge(expired)
  await expectAnswered(expired)
})

onEachHost("a handoff is found behind many later messages, and so is its first use", async (host) => {
  const session = await afterHandoff(await host.project(EAGER), [ask(), "Done.", ask(), "Done."])
  for (let note = 0; note < 60; note++) await session.synthetic(`Note ${note}.`)
  await nudge(session)
  await expectHeld(session)
  await session.idle()
  await handOff(session)
  await expectAnswered(session, 1)
})

onEachHost("a forbidden handoff outlasts a compaction", async (host) => {
  const session = await afterHandoff(await host.project(EAGER), ["## Objective\nPick a colour.", ask(), "Done."])
  await session.compact()
  await nudge(session)
  await expectHeld(session)
})
