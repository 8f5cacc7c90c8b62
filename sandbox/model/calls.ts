// Tool calls in host-neutral words. V1 and V2 name the same tools and arguments differently.
import { Conversation, type Script } from "./conversation.ts"
import type { Reply } from "./replies.ts"

type Call = [name: string, args: object]

const perHost = (v1: () => Call, v2: () => Call): Reply => ({
  calls: [
    (generation) => {
      const [name, args] = generation === "v1" ? v1() : v2()
      return { name, args }
    },
  ],
})

export const call = (name: string, args: object = {}): Reply => ({ calls: [() => ({ name, args })] })

export const shell = (command: string, { timeoutMs: timeout }: { timeoutMs?: number } = {}) =>
  perHost(
    () => ["bash", { command, timeout, description: "Run a command" }],
    () => ["shell", { command, timeout }],
  )

export const read = (path: string) =>
  perHost(
    () => ["read", { filePath: path }],
    () => ["read", { path }],
  )

export const edit = (path: string, oldString: string, newString: string) =>
  perHost(
    () => ["edit", { filePath: path, oldString, newString }],
    () => ["edit", { path, oldString, newString }],
  )

interface Question {
  question: string
  options: (string | { label: string; description: string })[]
  header?: string
  multiple?: boolean
  stakes?: unknown
}

export const question = (...questions: Question[]) =>
  call("question", {
    questions: questions.map(({ options, ...rest }) => ({
      header: "Question",
      ...rest,
      options: options.map((label) => (typeof label === "string" ? { label, description: "" } : label)),
    })),
  })

interface Subagent {
  script: Script
  agent?: string
  prompt?: string
  description?: string
  background?: boolean
  /** An earlier `subagent(...)` whose session carries on with this script, or that session's id. */
  resume?: { child: Conversation } | string
}

/** Starts a subagent that follows its own script. `child` records what the model was asked in its session. */
export function subagent(options: Subagent): Reply & { child: Conversation } {
  const { script, agent = "general", prompt = "Do the task.", description = "A task", background, resume } = options
  const child = new Conversation(script)
  const shared = { description, prompt: `${prompt} ${child.invite()}`, background }
  const resumed = () => (typeof resume === "object" ? resume.child.id : resume)
  return {
    child,
    ...perHost(
      () => ["task", { ...shared, subagent_type: agent, task_id: resumed() }],
      () => ["subagent", { ...shared, agent, sessionID: resumed() }],
    ),
  }
}
