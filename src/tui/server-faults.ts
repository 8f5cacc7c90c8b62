// What the user is told when the server half cannot do its part.

export const UNREACHABLE = "The plugin's server half does not answer. Is it listed in opencode.json?"
export const OTHER_BUILD =
  "Restart OpenCode, and on V2 its service too. This TUI and the server run different builds of the plugin, so a key press may not stop a countdown. If a restart does not help, upgrade the plugin for both."

export type ServerFault = typeof UNREACHABLE | typeof OTHER_BUILD
