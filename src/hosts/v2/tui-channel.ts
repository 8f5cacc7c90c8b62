// The server's end of the channel to V2's TUI.
import type { Channel } from "../../port/channel.ts"
import { RPC } from "../../protocol/wire.ts"
import { createFeed } from "../../support/boundary.ts"
import { withDeadline } from "../deadline.ts"
import type { V2 } from "./runtime.ts"

export function createTuiChannel({ context, boundary, register }: V2): Channel {
  const requests = createFeed<unknown>(boundary, "a request from the TUI")
  const registered = register("the TUI channel", () =>
    context.rpc.register(RPC, {
      async request(message) {
        requests.emit(message)
        return {}
      },
    }),
  )
  return {
    async send(message) {
      // V2 refuses a value that JSON cannot hold, such as an undefined field.
      const emitted = (await registered)?.events.emit("message", JSON.parse(JSON.stringify(message)))
      return emitted && withDeadline("an RPC event", emitted)
    },
    onMessage: requests.on,
  }
}
