// `companion notify --test`, and what `doctor` says of notifications.
import { expect, test } from "bun:test"
import { readFileSync, renameSync } from "node:fs"
import { join } from "node:path"
import { NO_NTFY, Ntfy, protectedTopic, TOKEN } from "../../sandbox/ntfy.ts"
import { writeFiles } from "../../sandbox/support/files.ts"
import { freePort } from "../../sandbox/support/free-port.ts"
import { CLI, NODE, tempProject } from "./fixtures.ts"

function withGlobal(notifications) {
  const project = tempProject()
  writeFiles(project.home, { ".config/opencode/companion.json": { notifications } })
  return project
}
const notify = (notifications) => withGlobal(notifications).companion("notify", "--test")
const serving = (fetch) => Bun.serve({ hostname: "127.0.0.1", port: 0, fetch })

test("a command gets the event on its input, and text stays text in its arguments", async () => {
  const { home, root, env } = withGlobal({
    command: ["sh", "-c", 'cat > event; printf %s "$0" > argument', "<{title}>"],
  })
  const name = `$(touch x) '{message}" $&`
  renameSync(root, join(home, name))
  const { stdout } = Bun.spawnSync([NODE, CLI, "notify", "--test"], { cwd: join(home, name), env })
  expect(String(stdout)).toBe("Sent to the command sh.\n")
  expect(readFileSync(join(home, "argument"), "utf8")).toBe(`<Test from ${name}>`)
  expect(JSON.parse(readFileSync(join(home, "event"), "utf8"))).toEqual({
    event: "test",
    title: `Test from ${name}`,
    message: expect.stringContaining("test"),
    sessionId: null,
    directory: join(home, name),
  })
})

test("each failure is named, with no token", async () => {
  const { code, stdout } = await notify({
    command: ["sh", "-c", `echo "No display for ${TOKEN}" >&2; exit 3`],
    ntfy: { url: `http://127.0.0.1:${freePort()}/topic`, token: TOKEN },
  })
  expect(code).toBe(1)
  expect(stdout).toMatch(
    /command sh: it ended with exit code 3 \(No display for \[redacted\]\)\.\n.*ntfy at 127.*ECONNREFUSED/,
  )
})

test.each([
  ["a login page", () => new Response("<h1>Welcome</h1>"), "not that of an ntfy server"],
  ["a redirect", () => Response.redirect("/elsewhere"), "set the url to where that redirects"],
])("%s does not pass for a message that was sent", async (_, respond, cause) => {
  await using server = serving(respond)
  expect(await notify({ ntfy: { url: `${server.url}topic` } })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(cause),
  })
})

test("a server that never answers is given up on", async () => {
  const server = Bun.serve({ hostname: "127.0.0.1", port: 0, idleTimeout: 0, fetch: () => new Promise(() => {}) })
  const { stdout } = await notify({ ntfy: { url: `${server.url}topic` } })
  void server.stop(true)
  expect(stdout).toContain("did not answer in 15 seconds")
})

test("with no destination, it says where to set one", async () => {
  expect(await notify({})).toMatchObject({ code: 1, stderr: expect.stringMatching(/No destination.*companion\.json/) })
})

test.skipIf(NO_NTFY)("on a real ntfy server, it checks the token and the way back for a tap", async () => {
  await using open = await Ntfy.start(protectedTopic())
  await using closed = await Ntfy.start(protectedTopic({ openAnswers: false }))
  const results = await Promise.all([
    notify({ ntfy: { url: `${open.url}/`, token: ` ${TOKEN}\n`, answerButtons: true } }),
    notify({ ntfy: { url: open.url } }),
    notify({ ntfy: { url: open.url, token: "{env:UNSET}" } }),
    notify({ ntfy: { url: closed.url, token: TOKEN, answerButtons: true } }),
  ])
  expect(results).toMatchObject([
    { code: 0, stdout: expect.stringContaining("Answer buttons work.") },
    { code: 1, stdout: expect.stringContaining("HTTP 403") },
    { code: 1, stdout: expect.stringContaining("UNSET, which is not set") },
    { code: 1, stdout: expect.stringContaining("write-only for everyone") },
  ])
  expect(await open.messages()).toMatchObject([{ title: "Test from app" }])
})

test("doctor names what cannot work, and shows no secret", async () => {
  const { stdout } = await withGlobal({
    command: ["KEY=SECRET curl https://chat.example/SECRET"],
    details: false,
    // Without `silent`, the server is not asked anything.
    on: ["waiting"],
    ntfy: { url: "http://ntfy.example/SECRET", token: "SECRET", answerButtons: true },
  }).companion("doctor")
  for (const finding of ["no program that can be run", "sent unencrypted", "get no buttons"])
    expect(stdout).toContain(finding)
  expect(stdout).not.toContain("SECRET")

  const healthy = await withGlobal({
    command: ["sh"],
    on: ["waiting"],
    ntfy: { url: "https://ntfy.example/a" },
  }).companion("doctor")
  expect(healthy.stdout).toContain("Set to go to ntfy at ntfy.example")
  expect(healthy.stdout).not.toMatch(/(Problem|Warning):.*(ntfy|notifications)/)
})

const doctor = async (ntfy) => (await withGlobal({ ntfy }).companion("doctor")).stdout

test("doctor says when a server cannot replace a message, or cannot be asked", async () => {
  await using old = serving(() => Response.json({ code: 40004, error: "invalid delay parameter" }, { status: 400 }))
  const mute = serving(() => new Promise(() => {}))
  const [ofOld, ofMute] = await Promise.all([old, mute].map(({ url }) => doctor({ url: `${url}topic` })))
  void mute.stop(true)
  expect(ofOld).toContain("cannot replace a message")
  expect(ofMute).toContain("did not answer in 3 seconds")
})

test.skipIf(NO_NTFY)("doctor's question to a real ntfy server leaves nothing on the topic", async () => {
  await using ntfy = await Ntfy.start(protectedTopic())
  expect(await doctor({ url: ntfy.url, token: TOKEN })).not.toContain("replace a message")
  expect(await doctor({ url: ntfy.url })).toContain("HTTP 403")
  expect([await ntfy.events(), await ntfy.pending()]).toEqual([[], []])
})
