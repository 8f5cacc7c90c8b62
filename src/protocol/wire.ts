// How each host carries the protocol's messages between the server's adapter and the TUI's binding.
import * as v from "valibot"
import { PLUGIN_ID } from "../port/plugin.ts"

const COMMAND_PREFIX = `${PLUGIN_ID}:`
const Json = v.pipe(v.string(), v.parseJson())

/** V1 has no RPC for plugins, but it delivers a TUI command of any name to both the server and the TUI. */
export const toCommandEvent = (message: object) => ({
  type: "tui.command.execute" as const,
  properties: { command: COMMAND_PREFIX + JSON.stringify(message) },
})

export function fromCommand(command: string): unknown {
  if (!command.startsWith(COMMAND_PREFIX)) return undefined
  const parsed = v.safeParse(Json, command.slice(COMMAND_PREFIX.length))
  return parsed.success ? parsed.output : undefined
}

const anyObject = { type: "object" } as const

/** V2's RPC definition. */
export const RPC = {
  id: PLUGIN_ID,
  methods: { request: { input: anyObject, output: anyObject } },
  events: { message: { schema: anyObject } },
}
