// The password that `companion queue run` gave its host. It opens the API that answers permissions, and both hosts
// would pass it on to the agent's commands.

/** The variables to blank. A password of the user's own is theirs to pass on. */
export const nightPasswords = () =>
  Object.keys(process.env).some((name) => name.startsWith("COMPANION_HOST_"))
    ? { OPENCODE_SERVER_PASSWORD: "", OPENCODE_PASSWORD: "" }
    : undefined
