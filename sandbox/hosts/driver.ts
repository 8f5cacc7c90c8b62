// What the sandbox needs from a host generation: how to configure it, and its HTTP API in neutral words.
import type { Files } from "../support/files.ts"

export type Generation = "v1" | "v2"

/** By tool or permission name. `shell` and `subagent` are translated for V1. */
export type Permissions = Record<string, "allow" | "ask" | "deny">

export interface Agent {
  mode?: "primary" | "subagent" | "all"
  description?: string
  prompt?: string
  steps?: number
  model?: string
  permissions?: Permissions
}

export interface Settings {
  agents?: Record<string, Agent>
  permissions?: Permissions
  plugin?: { spec: string; options: object }
}

export interface Speaker {
  agent?: string
  /** As in a config: `provider/model`. */
  model?: string
}

export interface Synthetic {
  metadata?: object
  /** Whether the model is asked for a reply. By default the message is only stored. */
  reply?: boolean
}

export interface OpenQuestion {
  id: string
  questions: { question: string; labels: string[] }[]
  raw: any
}

export interface OpenPermission {
  id: string
  raw: any
}

export interface StoredMessage {
  id: string
  role: string
  agent?: string
  text: string
  calls: { name: string; status: string; output: string }[]
  raw: any
}

/** Calls a route for one project and returns the parsed body. A status other than 2xx throws. */
export type Http = (method: string, path: string, body?: unknown) => Promise<any>

export interface ProjectApi {
  /** The names of its agents, as settings spell them. */
  agents(): Promise<string[]>
  create(title?: string): Promise<string>
  /** Shuts the project's instance down, and its plugins with it. */
  dispose(): Promise<void>
  /** Like `dispose`, but the next request is sure to meet a new instance. */
  reload(): Promise<void>
  session(id: string): SessionApi
}

export interface SessionApi {
  /** These three resolve once the message is sent. `ended` is the request that stays open for the turn, if any. */
  prompt(text: string, speaker: Speaker, metadata?: object): Promise<Turn>
  synthetic(text: string, options: Synthetic & Speaker): Promise<Turn>
  command(name: string, text: string): Promise<Turn>
  compact(): Promise<Turn>
  idle(): Promise<void>
  abort(): Promise<void>
  delete(): Promise<void>
  fork(): Promise<string>
  /** Takes the session back to before this message, until `redo` or the next prompt. */
  undo(messageId: string): Promise<void>
  redo(): Promise<void>
  questions(): Promise<OpenQuestion[]>
  answer(question: OpenQuestion, answers: string[][]): Promise<void>
  dismiss(question: OpenQuestion): Promise<void>
  permissions(): Promise<OpenPermission[]>
  decide(permission: OpenPermission, decision: "once" | "always" | "reject"): Promise<void>
  messages(): Promise<StoredMessage[]>
}

export interface Turn {
  ended?: Promise<unknown>
}

export interface Driver {
  generation: Generation
  /** The arguments that make the host install a plugin for all projects. */
  installArgs(spec: string): string[]
  /** The global `opencode.json`: the scripted model and nothing that goes online. */
  globalConfig(): object
  projectConfig(settings: Settings): object
  /** What every config folder must hold to keep the host from installing packages into it. */
  configFolderFiles: Files
  /** The query that points a route at a project. */
  locate(directory: string): Record<string, string>
  api(http: Http, directory: string): ProjectApi
}

export const mapValues = <T, U>(record: Record<string, T> | undefined, map: (value: T) => U) =>
  record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]))

export function splitModel(model: string) {
  const [provider, ...id] = model.split("/")
  return { provider, id: id.join("/") }
}
