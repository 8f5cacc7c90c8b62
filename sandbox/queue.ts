// Tasks for the queue that follow a script, and `companion queue run` on a host's home.
import { mkdirSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { CLI, NODE } from "../test/cli/fixtures.ts"
import { companion } from "./command.ts"
import type { Host } from "./hosts/host.ts"
import type { Project } from "./hosts/project.ts"
import { binaryOf } from "./hosts/versions.ts"
import { Conversation, type Script } from "./model/conversation.ts"
import { scratchFolder, start } from "./support/scratch.ts"

export async function addTask(host: Host, { directory }: Project, title: string, script: Script, ...options: string[]) {
  const task = new Conversation(script)
  await companion(host, directory, "queue", "add", `${title}\n${task.invite()}`, ...options)
  return task
}

export function startQueueRun({ version, server }: Host, { directory }: Project) {
  const bin = join(scratchFolder("path"), "bin")
  mkdirSync(bin)
  symlinkSync(binaryOf(version), join(bin, "opencode"))
  return start([NODE, CLI, "queue", "run"], {
    cwd: directory,
    env: { ...server.env, PATH: `${bin}:${server.env.PATH}` },
  })
}
