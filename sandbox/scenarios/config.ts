// The three switches, and what a broken config does.
import { expect } from "bun:test"
import { join } from "node:path"
import { empty, onEachHost, Project, question, read, subagent, together, until } from "../index.ts"
import { FINDINGS, QUESTION } from "../story.ts"

const ALL_OFF = { smartQuestions: false, taskGuard: false, adaptiveTelemetry: false }

for (const off of Object.keys(ALL_OFF)) {
  onEachHost(`${off} can be switched off by itself`, async (host) => {
    const project = await host.project({ companion: { smartQuestions: { timeoutMs: 0 }, [off]: false } })
    const session = await project.session([
      question(QUESTION),
      subagent({ script: [together(FINDINGS, read("opencode.json")), empty()] }),
      "Done.",
    ])
    await session.prompt()
    if (off === "smartQuestions") {
      await session.question()
      await Bun.sleep(300)
      await session.answer([["XML"]])
    }
    await session.idle()

    const [answer, report] = session.toolResults
    expect({
      smartQuestions: answer.startsWith("[companion]"),
      taskGuard: report.includes(FINDINGS),
      adaptiveTelemetry: session.lastRequest.toolNames.includes("adaptive_status"),
    }).toEqual({ smartQuestions: true, taskGuard: true, adaptiveTelemetry: true, [off]: false })
  })
}

onEachHost("with all three off, the model's request is the bare host's", async (host) => {
  async function requestOn(someHost, companion) {
    const project = await someHost.project({ companion })
    const session = await project.session(["Done."])
    await session.run()
    return JSON.stringify(session.lastRequest.body, null, 1)
      .replaceAll(project.directory, "<project>")
      .replaceAll(someHost.home, "<home>")
      .replaceAll(session.id, "<session>")
  }
  const bare = await requestOn(await host.bare(), ALL_OFF)

  expect(await requestOn(host, ALL_OFF)).toBe(bare)
  expect(await requestOn(host, {})).not.toBe(bare)
})

onEachHost("a broken config is logged with its file and cause, and the host runs on", async (host) => {
  const project = await host.project({ companion: '{\n  "taskGuard": true\n  "smartQuestions": true\n}' })
  const session = await project.session([read("opencode.json"), "Done."])
  await session.run()

  const file = join(project.directory, ".opencode/companion.json")
  const logged = await until(() =>
    host
      .log()
      .split("\n")
      .find((line) => line.includes(file)),
  )
  expect(logged).toMatch(/3.*comma/i)
  expect(session.requests).toHaveLength(2)
  expect(session.lastRequest.toolNames).not.toContain("adaptive_status")
})

onEachHost("the plugin's options in opencode.json are a layer of the config", async (host) => {
  const project = await host.project({ pluginOptions: { adaptiveTelemetry: false } })
  const session = await project.session(["Done."])
  await session.run()

  expect(session.lastRequest.toolNames).not.toContain("adaptive_status")
  expect(JSON.stringify(session.lastRequest.tools)).toContain("[SQ:manual]")
})

onEachHost("a config that breaks while the host runs is reported at the next question", async (host) => {
  const project = await host.project({ companion: { smartQuestions: { timeoutMs: 0 } } })
  const session = await project.session(["Ready.", question(QUESTION), "Done."])
  await session.run()
  project.write({ ".opencode/companion.json": "{" })
  await session.prompt()
  await session.answer([["XML"]])
  await session.idle()

  expect(session.toolResults[0]).toContain('"XML"')
  expect(host.log()).toContain(join(project.directory, ".opencode/companion.json"))
})

onEachHost("the older plugin's options and its file in the working directory both count", async (host) => {
  const project = await host.project({
    pluginOptions: { timeoutMs: 600_000 },
    files: { "app/smart-question.json": { manualMarker: "[mine]" } },
  })
  const session = await new Project(host.server, join(project.directory, "app")).session([question(QUESTION)])
  await session.prompt()
  expect((await session.question()).questions[0].question).toEndWith("in 10 minutes.")
  expect(JSON.stringify(session.lastRequest.tools)).toContain("Add [mine] to")
  await session.project.close()
})
