// Whether an agent may be the one who runs this command.

/** Both hosts give their shell tool the first variable. V2 gives the second to every shell that it starts. */
export const isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1"
