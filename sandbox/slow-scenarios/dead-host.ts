// While away mode has work, an alarm is pending and the machine is kept awake. Only a dead host lets the alarm ring.
import { expect } from "bun:test"
import { basename } from "node:path"
import { begin, endsOn } from "../away.ts"
import { createHome, environment } from "../hosts/home.ts"
import { runCommand } from "../hosts/run.ts"
import { hang, onEachHost, until } from "../index.ts"
import { Conversation } from "../model/conversation.ts"
import { setGlobal } from "../notifications.ts"
import { NO_NTFY, Ntfy } from "../ntfy.ts"
import { writeFiles } from "../support/files.ts"
import { isAlive } from "../support/is-alive.ts"
import { start } from "../support/scratch.ts"

const AWAY = { local: { awayMode: true } }
/** ntfy looks for due messages this often. */
const SENDER_INTERVAL_S = 10

/** The stand-in for `systemd-inhibit` has become `cat`. */
function helpersOf(parent: number) {
  const table = String(Bun.spawnSync(["ps", "-A", "-o", "pid=,ppid=,comm="]).stdout)
  return [...table.matchAll(new RegExp(`(\\d+) +${parent} +\\S*cat$`, "gm"))].map(([, pid]) => pid)
}

onEachHost("a dead host calls the user, and lets the machine sleep", { private: true, skip: NO_NTFY }, async (host) => {
  await using ntfy = await Ntfy.start()
  setGlobal(host, { silentMs: "10s", ntfy: { url: ntfy.url } })
  const { pid } = host.server
  const [ending, dying] = [await host.project(AWAY), await host.project(AWAY)]
  const reply = hang("Done.")
  const session = await begin(ending, [reply])
  await begin(dying, [hang()])
  await until(async () => (await ntfy.pending()).length === 2 && helpersOf(pid).length === 2)
  const lastDue = Math.max(...(await ntfy.pending()).map(({ time }) => time))

  reply.release()
  await endsOn(session, "Done.")
  await until(async () => (await ntfy.pending()).length === 1 && helpersOf(pid).length === 1)
  await until(() => Date.now() / 1000 > lastDue + SENDER_INTERVAL_S + 1)
  expect(await ntfy.events()).toMatchObject([{ event: "message_delete" }])

  const [helper] = helpersOf(pid)
  // Not `host.kill()`, which would end the helper too.
  process.kill(pid, "SIGKILL")
  await until(() => !isAlive(helper))
  await ntfy.message(basename(dying.directory))
  expect(await ntfy.messages()).toMatchObject([{ priority: 4 }])
  expect(host.log()).not.toMatch(/awake|alarm/)
})

onEachHost("an `opencode run` that ends well leaves no alarm", { skip: NO_NTFY }, async (host) => {
  await using ntfy = await Ntfy.start()
  let hasExited = () => false
  // On loopback, the host's own cancel could arrive before it exits. Over a real network it does not.
  await using slowLink = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const { method, url } = request
      if (method === "DELETE" && !hasExited()) return new Response("", { status: 503 })
      return fetch(ntfy.origin + new URL(url).pathname, { method, body: await request.text() })
    },
  })
  const home = await createHome(host.version, "tarball")
  const notifications = { silentMs: "30s", ntfy: { url: slowLink.url + basename(ntfy.url) } }
  writeFiles(home, { ".config/opencode/companion.json": { notifications } })
  const { directory } = await host.project(AWAY)
  const reply = hang("Done.")
  const command = runCommand(host.version, new Conversation([reply]))
  const { child } = start(command, { cwd: directory, env: environment(home) })
  hasExited = () => child.exitCode !== null

  await until(async () => (await ntfy.pending()).length === 1)
  reply.release()
  await until(async () => (await ntfy.pending()).length === 0)
  expect(await ntfy.events()).toMatchObject([{ event: "message_delete" }])
})
