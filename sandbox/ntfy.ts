// A real ntfy server on loopback, and what a phone does with it.
import { join } from "node:path"
import { writeFiles } from "./support/files.ts"
import { freePort } from "./support/free-port.ts"
import { scratchFolder, start } from "./support/scratch.ts"
import { until } from "./support/until.ts"

const BINARY = Bun.which("ntfy")
export const NO_NTFY = BINARY === null
if (NO_NTFY) console.warn("ntfy is not installed, so the tests that need it are skipped. See sandbox/README.md.")

export const TOKEN = `tk_${"t".repeat(29)}`
const TOPIC = "night"
/** Of a password that nothing uses. */
const PASSWORD_HASH = Bun.password
  .hashSync(crypto.randomUUID(), { algorithm: "bcrypt", cost: 10 })
  .replace("$2b$", "$2a$")

/** Access control as the docs advise it. With `openAnswers: false`, a phone may not send its tap. */
export const protectedTopic = ({ openAnswers = true } = {}) => ({
  "auth-file": "auth.db",
  "auth-default-access": "deny-all",
  "auth-users": [`me:${PASSWORD_HASH}:user`],
  "auth-tokens": [`me:${TOKEN}`],
  "auth-access": [`me:${TOPIC}*:read-write`, ...(openAnswers ? [`everyone:${TOPIC}-answers:write-only`] : [])],
})

export class Ntfy {
  readonly origin = `http://127.0.0.1:${freePort()}`
  readonly url = `${this.origin}/${TOPIC}`
  #folder = scratchFolder("ntfy")
  #process: ReturnType<typeof start> | undefined
  #headers = {}

  /** `config` holds keys of ntfy's `server.yml`. End it with `await using`. */
  static async start(config = {}) {
    const ntfy = new Ntfy()
    if ("auth-file" in config) ntfy.#headers = { authorization: `Bearer ${TOKEN}` }
    // JSON is YAML too. The scenarios poll, which the usual limit on requests would soon refuse.
    const usual = { "listen-http": new URL(ntfy.origin).host, "visitor-request-limit-burst": 100_000 }
    writeFiles(ntfy.#folder, { "server.yml": JSON.stringify({ ...usual, ...config }) })
    await ntfy.start()
    return ntfy
  }

  /** It keeps its messages in memory, so a new start has none. */
  async start() {
    const command = [BINARY, "serve", "--config", join(this.#folder, "server.yml")]
    const { printed } = (this.#process = start(command, { cwd: this.#folder, env: {} }))
    await until(
      async () => (await fetch(`${this.origin}/v1/health`).catch(() => undefined))?.ok,
      () => `ntfy to listen: ${printed.stderr}`,
    )
  }

  async stop() {
    this.#process?.child.kill("SIGKILL")
    await this.#process?.child.exited
  }

  /** Everything that the topic has had, withdrawals included. */
  async events(query = "") {
    const response = await fetch(`${this.url}/json?poll=1${query}`, { headers: this.#headers })
    return (await response.text()).match(/.+/g)?.map((line) => JSON.parse(line)) ?? []
  }

  async messages() {
    return (await this.events()).filter(({ event }) => event === "message")
  }

  /** The delayed messages that have not been delivered yet. */
  async pending() {
    const all = await this.events("&scheduled=1")
    const delivered = new Set((await this.events()).map(({ id }) => id))
    return all.filter(({ id }) => !delivered.has(id))
  }

  /** Waits for a message that holds this text. */
  message(text: string) {
    return until(
      async () => (await this.messages()).find(({ message }) => message.includes(text)),
      `a message: ${text}`,
    )
  }

  withdrawn({ sequence_id: id }) {
    return until(
      async () =>
        (await this.events()).some(({ event, sequence_id }) => event === "message_clear" && sequence_id === id),
      "a message to be withdrawn",
    )
  }

  /** Sends what the button says and nothing more, as a phone does. */
  async tap({ url, body, method = "POST", headers }) {
    const response = await fetch(url, { method, body, headers })
    if (!response.ok) throw new Error(`The tap was refused: ${await response.text()}`)
  }

  [Symbol.asyncDispose]() {
    return this.stop()
  }
}
