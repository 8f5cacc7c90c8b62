// `opencode run`: one turn, in a host process that then exits.
import { Conversation, type Script } from "../model/conversation.ts"
import { run } from "../support/scratch.ts"
import { environment } from "./home.ts"
import { binaryOf, driverFor } from "./versions.ts"

export function runCommand(version: string, conversation: Conversation): string[] {
  const standalone = driverFor(version).generation === "v2" ? ["--standalone"] : []
  // Without a title, the host would ask the model for one, and use up a reply of the script.
  return [binaryOf(version), "run", ...standalone, "--title", "Scenario", conversation.invite()]
}

export async function runTurn(version: string, home: string, directory: string, script: Script): Promise<Conversation> {
  const conversation = new Conversation(script)
  await run(runCommand(version, conversation), { cwd: directory, env: environment(home) })
  return conversation
}
