// What each host's own web client shows of a countdown and of a timer's answer, and what its messages count as.
import { expect, test } from "bun:test"
import { CHROMIUM, launchChromium } from "../../test/cli/html-browser.ts"
import { PASSWORD } from "../hosts/home.ts"
import { hang, onEachHost, question, secondOpinion, until } from "../index.ts"

const TITLE = "the web client states the countdown, and shows that a timer answered"
const FORMAT = { question: "Which format?", options: ["JSON (Recommended)", "YAML"] }

if (!CHROMIUM) test.skip(TITLE, () => {})
else
  onEachHost(TITLE, async (host) => {
    const project = await host.project({
      local: { smartQuestions: { timeoutMs: 0, deferAfterMs: 1, maxAutoAnswers: 1 } },
    })
    const session = await project.session(["Ready."])
    await session.run()

    await using browser = await launchChromium()
    const page = await browser.newPage({ httpCredentials: { username: "opencode", password: PASSWORD } })
    const questionLists = { requested: 0, loaded: 0 }
    const isQuestionList = (request) => /\/(question|session\/\w+\/form)$/.test(new URL(request.url()).pathname)
    page.on("request", (request) => isQuestionList(request) && questionLists.requested++)
    page.on("requestfinished", (request) => isQuestionList(request) && questionLists.loaded++)
    const { origin } = new URL(host.server.url)
    await page.goto(`${origin}/server/${Buffer.from(origin).toString("base64url")}/session/${session.id}`)
    if (host.generation === "v2") {
      await page.getByText("Use password").click()
      await page.locator("input[type=password]").fill(PASSWORD)
      await page.keyboard.press("Enter")
    }
    let text = ""
    const shows = (wanted: string) =>
      until(
        async () => (text = await page.innerText("body")).includes(wanted),
        () => `${wanted} in:\n${text}`,
      )
    await shows("Ready.")
    // The client lists the open questions after the messages. On V2, a list that arrives late reopens an answered one.
    await until(
      () => questionLists.loaded > 0 && questionLists.loaded === questionLists.requested,
      () => `the open questions to load: ${JSON.stringify(questionLists)}`,
    )

    const thinking = hang("routine")
    session.follow([question({ ...FORMAT, question: secondOpinion([thinking]).tag }), "Settled."])
    await session.prompt()
    await shows("is chosen automatically")
    thinking.release()
    await shows("Settled.")
    await shows("JSON (Recommended) [chosen by a timer]")
    expect(text).not.toContain("is chosen automatically")

    // V2's client attaches metadata to a person's message, as a plugin does to its own.
    session.follow([question(FORMAT), "At the limit.", question(FORMAT), "Lifted."])
    await session.idle()
    await session.promptAsPlugin("Go on.")
    await shows("At the limit.")
    expect(session.toolResults.at(-1)).toContain("no option picked")
    await session.idle()
    await page.locator("[contenteditable=true]").first().click()
    await page.keyboard.type("I am back.")
    await page.keyboard.press("Enter")
    await shows("Lifted.")
    expect(session.toolResults.at(-1)).toContain("a timer chose")
  })
