// What the user is told when the server half cannot do its part.

export const UNREACHABLE = "The plugin's server half does not answer. Is it listed in opencode.json?"
export const OTHER_VERSION = "The plugin in OpenCode's server is of another version. Restart OpenCode and its service."
