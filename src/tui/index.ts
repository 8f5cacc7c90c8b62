// The TUI entry. V1 calls `tui` and V2 calls `setup`.
import { PLUGIN_ID } from "../port/plugin.ts"
import { bindV1 } from "./bindings/v1.tsx"
import { bindV2 } from "./bindings/v2.tsx"

export default { id: PLUGIN_ID, tui: bindV1, setup: bindV2 }
