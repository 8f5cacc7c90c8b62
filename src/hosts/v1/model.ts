// Our tools and our additions to the model's requests, on V1.
import type { ToolDefinition } from "@opencode-ai/plugin"
import type { Part, Provider } from "@opencode-ai/sdk/v2"
import type { Model, Tool } from "../../port/model.ts"
import { parseModel } from "../../port/model-name.ts"
import type { OnCall } from "./calls.ts"
import type { V1 } from "./runtime.ts"
import type { Steps } from "./steps.ts"
import { createRewriter } from "./rewrites.ts"
import { requirePermission } from "./tool-permission.ts"

export function createModel(v1: V1, steps: Steps, onCall: OnCall): Model {
  const ourTools = new Map<string, Tool>()
  return {
    async exists({ provider, id }) {
      const { providers } = await v1.client.get<{ providers: Provider[] }>("/config/providers")
      return providers.some((each) => each.id === provider && Object.hasOwn(each.models, id))
    },

    async withoutPrice(models) {
      const { providers } = await v1.client.get<{ providers: Provider[] }>("/config/providers")
      const usual = parseModel((await v1.client.get<{ model?: string }>("/config")).model)
      return [...models, ...(usual ? [usual] : [])].filter(({ provider, id }) => {
        const found = providers.find((each) => each.id === provider)?.models[id]
        return found && !found.cost?.input && !found.cost?.output
      })
    },

    defineTool(tool) {
      if (ourTools.size === 0) keepOptionalArguments(v1, ourTools)
      ourTools.set(tool.name, tool)
      defineTool(v1, steps, tool)
    },

    appendToDescription(textFor) {
      v1.hook("tool.definition", ({ toolID }, definition) => {
        const text = textFor(toolID)
        if (text) definition.description += `\n\n${text}`
      })
    },

    appendToSystem(textFor) {
      v1.hook("experimental.chat.system.transform", ({ sessionID }, { system }) => {
        const text = sessionID && textFor(sessionID)
        // A pushed string would become a second system message, which some servers refuse.
        if (text && system.length > 0) system[system.length - 1] += `\n\n${text}`
      })
    },

    appendToCompaction(textFor) {
      v1.hook("experimental.session.compacting", ({ sessionID }, { context }) => {
        const text = textFor(sessionID)
        if (text) context.push(text)
      })
    },

    appendToResult(textFor) {
      const scheduleRewrite = createRewriter(v1)
      onCall(({ call, partId }) => {
        const text = textFor(call, true)
        if (text) scheduleRewrite(partId, async (part) => withAppended(part, `\n\n${text}`))
      })
    },
  }
}

function withAppended(part: Part, text: string): Part | undefined {
  if (part.type !== "tool") return undefined
  const { state } = part
  if (state.status === "error") return { ...part, state: { ...state, error: state.error + text } }
  return state.status === "completed" ? { ...part, state: { ...state, output: state.output + text } } : undefined
}

/** V1 takes JSON Schema properties in place of Zod types, but then makes every one required. */
function keepOptionalArguments(v1: V1, tools: ReadonlyMap<string, Tool>) {
  v1.hook("tool.definition", ({ toolID }, definition) => {
    const tool = tools.get(toolID)
    if (tool) Object.assign(definition, { jsonSchema: { type: "object", ...tool.parameters } })
  })
}

function defineTool(v1: V1, steps: Steps, tool: Tool) {
  const askPermission = tool.needsPermission ? requirePermission(v1, tool.name) : undefined

  const definition: ToolDefinition = {
    description: tool.description,
    args: tool.parameters.properties as ToolDefinition["args"],
    async execute(args, call) {
      await askPermission?.(call)
      const { sessionID, agent, abort } = call
      const model = steps.current(sessionID)?.model ?? { provider: "unknown", id: "unknown" }
      return tool.execute(args, { sessionId: sessionID, agent, model, signal: abort })
    },
  }
  v1.hooks.tool = { ...v1.hooks.tool, [tool.name]: definition }
}
