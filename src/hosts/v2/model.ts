// Our tools and our additions to the model's requests, on V2.
import type { SessionContext } from "@opencode/plugin/promise/session"
import type { Model, Tool } from "../../port/model.ts"
import type { ModelRef } from "../../port/sessions.ts"
import { withDeadline } from "../deadline.ts"
import type { OnCall } from "./calls.ts"
import type { V2 } from "./runtime.ts"

export function createModel(v2: V2, onCall: OnCall): Model {
  return {
    exists: async (model) => (await findModel(v2, model)) !== undefined,

    async withoutPrice(models) {
      const found = await Promise.all(models.map((model) => findModel(v2, model)))
      const { data: usual } = await withDeadline("model.default", v2.context.model.default())
      return [...found, usual].flatMap((model) =>
        model && !model.cost.some(({ input, output }) => input || output)
          ? { provider: model.providerID, id: model.id }
          : [],
      )
    },
    defineTool: (tool) => defineTool(v2, tool),

    // Per request, because updating the `question` tool itself would hide its form from the TUI.
    appendToDescription: (textFor) =>
      v2.onEveryRequest(({ tools }) => {
        for (const [name, tool] of Object.entries(tools)) {
          const text = textFor(name)
          if (text) tool.description += `\n\n${text}`
        }
      }),

    appendToSystem: (textFor) => v2.onEveryRequest((request) => extendSystem(request, textFor(request.sessionID))),

    appendToCompaction: (textFor) =>
      v2.sessionHook("compaction", (request) => extendSystem(request, textFor(request.sessionID))),

    appendToResult: (textFor) =>
      onCall(({ call, append }) => {
        const text = textFor(call, append !== undefined)
        if (text) append?.(text)
      }),
  }
}

export async function findModel(v2: V2, { provider, id }: ModelRef) {
  await v2.activated()
  const { data: models } = await withDeadline("model.list", v2.context.model.list())
  return models.find((model) => model.providerID === provider && model.id === id)
}

function extendSystem({ system }: SessionContext, text: string | undefined) {
  const last = system.at(-1)
  if (text && last) system[system.length - 1] = { ...last, text: `${last.text}\n\n${text}` }
}

function defineTool(v2: V2, tool: Tool) {
  const { permission } = v2.context
  // Most agents allow everything. An `ask` rule of ours would also outrank another agent's `deny`.
  const asks =
    tool.needsPermission &&
    v2.register(`the permission for ${tool.name}`, () =>
      permission.hook("evaluate", (evaluation) => {
        if (evaluation.action === tool.name && evaluation.effect === "allow") evaluation.effect = "ask"
      }),
    )

  v2.register(tool.name, () =>
    v2.context.tool.transform((tools) =>
      tools.add({
        name: tool.name,
        description: tool.description,
        input: { type: "object", ...tool.parameters },
        // Otherwise the tool is offered to scripts only.
        options: { codemode: false },
        async execute(args, { sessionID, agent, messageID, id, signal }) {
          if (tool.needsPermission) {
            if (!(await asks)) throw new Error(`${tool.name} did not run, since the user could not be asked.`)
            const source = { type: "tool", messageID, id } as const
            await permission.assert({ sessionID, agent, action: tool.name, resources: ["*"], source })
          }
          return {
            content: await tool.execute(args, { sessionId: sessionID, agent, model: v2.modelOf(sessionID), signal }),
          }
        },
      }),
    ),
  )
}
