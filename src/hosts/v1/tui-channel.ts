// The server's end of the channel to V1's TUI.
import type { Channel } from "../../port/channel.ts"
import { fromCommand, toCommandEvent } from "../../protocol/wire.ts"
import type { V1 } from "./runtime.ts"

export function createTuiChannel({ client, onEvent }: V1): Channel {
  return {
    send: (message) => client.post("/tui/publish", toCommandEvent(message)),
    onMessage: (listener) => onEvent("tui.command.execute", ({ command }) => listener(fromCommand(command))),
  }
}
