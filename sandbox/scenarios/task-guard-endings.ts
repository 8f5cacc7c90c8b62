// Endings that look complete to the host, and healthy ones that look broken. The parent starts several children at once.
import { expect } from "bun:test"
import { delegate, ENDLESS_WAIT, remark, REPORT, resultsOf } from "../delegation.ts"
import { Conversation } from "../model/conversation.ts"
import {
  blocks,
  dropped,
  empty,
  finish,
  hang,
  httpError,
  onEachHost,
  provider,
  shell,
  subagent,
  together,
  until,
  usage,
} from "../index.ts"
import { FINDINGS } from "../story.ts"

const HEALTHY = (text: string) => new RegExp(`state="completed">\\n(<task_result>\\n)?${text}\\n</`)

onEachHost("a result is judged by what the child did", async (host) => {
  const children = {
    plan: [remark(FINDINGS), shell("exit 1"), shell("exit 2"), empty(), REPORT],
    signOff: [remark(FINDINGS), "Done."],
    tag: [remark(""), '<tool_call>{"name":"read","arguments":{}}</tool_call>', REPORT],
    json: [remark(""), '{"name":"read","arguments":{"path":"a"}}', REPORT],
    closingTag: [remark(FINDINGS), "</think>"],
    thinkingTwice: [remark(""), "<think>Hmm.</think>", "<think>Still hmm.</think>"],
    announcement: [remark(""), "Now let me write the migration:", REPORT],
    // V1 takes the finish reason at its word, and asks again.
    oddFinish: [together(FINDINGS, finish("tool_calls")), "Done."],
    drop: [dropped("The leak is in "), "pool.ts."],
  }
  const { results, requests } = await resultsOf(host, children)

  expect(results.plan).toMatch(new RegExp(`empty reply.*\n${REPORT}\n`))
  expect([results.signOff, requests.signOff]).toEqual([expect.stringContaining(`\n${FINDINGS}\n\nDone.\n`), 2])
  for (const result of [results.tag, results.json]) expect(result).toMatch(new RegExp(`empty reply.*\n${REPORT}\n`))
  expect([results.closingTag, requests.closingTag]).toEqual([expect.stringContaining(`\n${FINDINGS}\n</`), 2])
  expect(results.thinkingTwice).toMatch(/<task_error>\n.*It wrote no text/)
  expect(results.announcement).toMatch(new RegExp(`unfinished.*resume it with the id ses_\\w+\\.\n${REPORT}\n`))
  expect(results.oddFinish).toMatch(host.generation === "v2" ? HEALTHY(FINDINGS) : `\n${FINDINGS}\n\nDone.\n`)
  // 1.18 does not let the model continue, so the finalizer's turn brings the rest.
  expect(results.drop).toMatch(
    host.version.startsWith("1.18") ? /dropped.*\nThe leak is in\n\npool\.ts\./ : /\nThe leak is in pool\.ts\.\n/,
  )
})

onEachHost("a reply in several blocks arrives whole, without OpenAI's commentary", async (host) => {
  const { results } = await resultsOf(
    host,
    { split: [blocks("The leak is in pool.ts. ", "Close it in finally", ".")] },
    provider("messages"),
  )
  expect(results.split).toMatch(/The leak is in pool\.ts\. \s*Close it in finally\s*\.\n/)

  const phased = blocks({ text: "Nearly there.", phase: "commentary" }, { text: "Found it.", phase: "final_answer" })
  const openAi = await resultsOf(
    host,
    { phased: [phased], plain: [blocks("Nearly there.", "Found it.")] },
    provider("responses"),
  )
  // V2 hands over every block by itself.
  for (const result of Object.values(openAi.results))
    expect(result).toMatch(HEALTHY(`${host.generation === "v2" ? "Nearly there.\n\n" : ""}Found it.`))
})

// V2 compacts only before a request that it needs anyway.
onEachHost("a report from before a compaction is not lost", { only: "v1" }, async (host) => {
  const full = together(FINDINGS, usage({ input: 199_000, output: 10 }))
  const { results, requests } = await resultsOf(host, {
    compacted: [full, "The private summary.", "Nothing is left to do."],
  })
  expect(results.compacted).toContain(`\n${FINDINGS}\n\nNothing is left to do.\n`)
  expect(results.compacted).not.toContain("private summary")
  expect(requests.compacted).toBe(3)
})

onEachHost("the parent is told of a step limit or a pause, and can resume the child", async (host) => {
  const agents = { hasty: { mode: "subagent", description: "Has three steps", steps: 3 } }
  const limited = subagent({ agent: "hasty", script: [remark(""), remark(""), "Two of five are done."] })
  const quick = subagent({ agent: "hasty", script: [remark(""), "All are done."] })
  const paused = subagent({ script: [together("The docs say", finish("pause_turn"))] })
  const { model, ...config } = provider("messages")
  const { parent, result } = await delegate(host, together(limited, quick, paused), {}, { agents, ...config }, model)

  expect(await result()).toMatch(new RegExp(`<task_error>\n.*step limit.*${limited.child.id}.*\nTwo of five`))
  expect(await result(1)).toMatch(HEALTHY("All are done."))
  expect(await result(2)).toMatch(new RegExp(`<task_error>\n.*pause_turn.*${paused.child.id}.*\nThe docs say`))

  parent.follow([subagent({ agent: "hasty", resume: limited, script: [remark(""), "The rest is done."] }), "Done."])
  await parent.run()
  expect(await result(3)).toMatch(HEALTHY("The rest is done."))
})

/** Prompts a subagent again at its first error, as the plugins that move to another model do. */
const FALLBACK_PLUGIN = {
  v1: `export default async ({ client }) => {
    const failed = new Set()
    return { async event({ event: { type, properties: { sessionID: id, error } } }) {
      if (type === "session.error" && error.data.message.includes("Try another model")) failed.add(id)
      if (type === "session.idle" && failed.delete(id))
        await client.session.promptAsync({ path: { id }, body: { agent: "general", parts: [{ type: "text", text: "Again." }] } })
    } }
  }`,
  v2: `export default { id: "fallback", setup(context) {
    void (async () => {
      for await (const { type, data } of context.event.subscribe())
        if (type === "session.execution.failed" && data.error.message.includes("Try another model"))
          await context.session.prompt({ sessionID: data.sessionID, text: "Again." })
    })()
  } }`,
}

onEachHost(
  "a failed child that a fallback plugin restarts gives its late report, unless it is aborted",
  async (host) => {
    const [slow, stopped] = [hang("The late report."), hang()]
    const [restarted, aborted] = [slow, stopped].map((reply) =>
      subagent({ script: [httpError(400, "Try another model"), reply] }),
    )
    const files = { ".opencode/plugins/fallback.js": FALLBACK_PLUGIN[host.generation] }
    const { project, result } = await delegate(host, together(restarted, aborted), ENDLESS_WAIT, { files })
    await until(() => slow.reached && stopped.reached)
    await project.child(aborted).abort()
    // Longer than an error that nobody restarts is waited for.
    await Bun.sleep(2500)
    slow.release()

    expect(await result()).toMatch(/state="completed"[^]*The late report\.\n/)
    expect(await result(1)).not.toContain("[companion]")
  },
)

onEachHost("a slash command's subagent is repaired like any other", async (host) => {
  const command = { template: "Inspect this. $ARGUMENTS", agent: "general", subtask: true }
  const project = await host.project({ v1: { command: { inspect: command } }, v2: { commands: { inspect: command } } })
  async function readAfter(...script) {
    const parent = await project.session(["Noted."])
    await parent.command("inspect", new Conversation(script).invite())
    const { messages } = await until(() => parent.requests[0])
    await parent.idle()
    return messages.map(({ text }) => text).join("\n")
  }
  expect(await readAfter(empty(), REPORT)).toMatch(new RegExp(`empty reply.*\n${REPORT}\n`))
  expect(await readAfter(remark("Half is done."), httpError(400, "It broke"))).toMatch(
    /It broke.*partial.*\nHalf is done\./,
  )
  expect(await readAfter("All is well.")).toMatch(/completed"[^>]*>\n(<task_result>\n)?All is well\./)
})
