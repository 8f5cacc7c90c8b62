// Whether an agent may be the one who runs this command.

/** Both hosts give their shell tool the first variable. V2 gives the second to every shell that it starts. */
export const isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1"

/** For what only a person may do. `instead` is the slash command that does the same. */
export function refuseInsideOpenCode(what: string, instead: string): void {
  if (isInsideOpenCode())
    throw new Error(
      `${what} from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or ${instead}.`,
    )
}
