// A session, driven as its user would drive it. It also holds the model's side: the script and the requests.
import { Conversation, type Script } from "../model/conversation.ts"
import { until } from "../support/until.ts"
import type { OpenPermission, OpenQuestion, SessionApi, Speaker, Synthetic, Turn } from "./driver.ts"
import type { Project } from "./project.ts"

export class Session extends Conversation {
  #api: SessionApi
  #turns: Promise<unknown>[] = []

  constructor(
    readonly project: Project,
    override id: string,
    readonly speaker: Speaker,
    script: Script,
  ) {
    super(script)
    this.#api = project.api.session(id)
  }

  /** Sends a user message and leaves the turn running. */
  async prompt(text = "Go ahead.", speaker: Speaker = {}) {
    this.#track(await this.#api.prompt(text, { ...this.speaker, ...speaker }))
  }

  /** Sends a user message and waits for the turn to end, well or badly. */
  async run(text?: string, speaker?: Speaker) {
    await this.prompt(text, speaker)
    await this.idle()
  }

  async idle() {
    await Promise.all(this.#turns.splice(0))
    await this.#api.idle()
  }

  /** Sends a plain prompt that carries metadata, as another plugin may. */
  async promptAsPlugin(text: string) {
    this.#track(await this.#api.prompt(text, this.speaker, { source: "another-plugin" }))
  }

  async synthetic(text: string, options: Synthetic = {}) {
    this.#track(await this.#api.synthetic(text, { ...this.speaker, ...options }))
  }

  /** Runs a slash command. */
  async command(name: string, text: string) {
    this.#track(await this.#api.command(name, text))
  }

  /** The summary is the script's next reply. */
  async compact() {
    this.#track(await this.#api.compact())
    await this.idle()
  }

  async fork(script: Script) {
    return this.project.adopt(await this.#api.fork(), script, this.speaker)
  }

  undo({ id }: { id: string }) {
    return this.#api.undo(id)
  }

  redo() {
    return this.#api.redo()
  }

  abort() {
    return this.#api.abort()
  }

  delete() {
    return this.#api.delete()
  }

  messages() {
    return this.#api.messages()
  }

  questions() {
    return this.#api.questions()
  }

  /** Waits for a question to be open. */
  question() {
    return until(
      async () => (await this.questions())[0],
      () => `a question. ${this.#progress()}`,
    )
  }

  /** `answers` holds the chosen labels for each question of the call. */
  async answer(answers: string[][], question?: OpenQuestion) {
    await this.#api.answer(question ?? (await this.question()), answers)
  }

  async dismiss(question?: OpenQuestion) {
    await this.#api.dismiss(question ?? (await this.question()))
  }

  permissions() {
    return this.#api.permissions()
  }

  /** Waits for a permission prompt to be open. */
  permission() {
    return until(
      async () => (await this.permissions())[0],
      () => `a permission prompt. ${this.#progress()}`,
    )
  }

  async decide(decision: "once" | "always" | "reject", permission?: OpenPermission) {
    await this.#api.decide(permission ?? (await this.permission()), decision)
  }

  #track({ ended }: Turn) {
    if (!ended) return
    // A turn that is cut off by a kill has not failed the scenario; the restarted host says whether it is idle.
    const { url } = this.project.server
    const turn = ended.catch((error) => (this.project.server.url === url ? Promise.reject(error) : undefined))
    turn.catch(() => {})
    this.#turns.push(turn)
  }

  #progress() {
    return `The model had ${this.requests.length} requests, with these tool results: ${JSON.stringify(this.toolResults)}`
  }
}
