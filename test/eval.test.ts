// `npm run eval`, against an endpoint on loopback.
import { expect, test } from "bun:test"
import { join } from "node:path"
import { scratchFolders } from "./scratch.ts"

const folder = scratchFolders()

async function evaluate(answer, ...args) {
  const asked = []
  using server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const { model, messages } = await request.json()
      asked.push([new URL(request.url).pathname, request.headers.get("authorization"), model].join(" "))
      const content = answer(messages[0].content)
      return content ? Response.json({ choices: [{ message: { content } }] }) : new Response("", { status: 500 })
    },
  })
  const command = [
    process.execPath,
    join(import.meta.dir, "../scripts/eval.ts"),
    "--url",
    `${server.url}v1/`,
    "--model",
    "m",
  ]
  const child = Bun.spawn([...command, ...args], { env: { EVAL_API_KEY: "key" }, stderr: "pipe" })
  return { output: (await child.stdout.text()) + (await child.stderr.text()), code: await child.exited, asked }
}

test("it counts a model's mistakes on both of our sets, by label", async () => {
  const { output, code, asked } = await evaluate((prompt) => (prompt.includes("lastReply") ? "Done." : "routine"))
  expect(output).toMatch(/done: 0 wrong of 70\n/)
  expect(output).toMatch(/blocked: 30 wrong of 30 \(line \d+ done/)
  expect(output).toMatch(/routine: 0 wrong of \d+\n/)
  expect(output).toMatch(/risky: (\d+) wrong of \1 /)
  expect([code, ...new Set(asked)]).toEqual([0, "/v1/chat/completions Bearer key m"])
})

test("a call that fails is said to, and a bad line of your own set is named before any is made", async () => {
  const line = JSON.stringify({ request: "Do it.", reply: "Which name do you prefer?", label: "blocked" })
  const files = folder({
    "good.jsonl": `\ufeff${line}\r\n\r\n`,
    "bad.jsonl": `${line}\n${line.replace("blocked", "stuck")}`,
  })
  const run = (name) => evaluate(() => undefined, "--only", "reading", "--endings", join(files, name))
  expect(await run("good.jsonl")).toMatchObject({
    code: 1,
    output: expect.stringMatching(/0 wrong of 1\n.*1 calls failed.*500/),
  })
  expect(await run("bad.jsonl")).toMatchObject({ code: 1, output: expect.stringContaining("line 2: label"), asked: [] })
})
