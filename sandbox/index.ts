// Everything that a scenario imports.
export { Host } from "./hosts/host.ts"
export { Project, type ProjectOptions } from "./hosts/project.ts"
export { Session } from "./hosts/session.ts"
export { BACKGROUND_SUBAGENTS } from "./hosts/v1.ts"
export { call, edit, question, read, shell, subagent } from "./model/calls.ts"
export type { Script } from "./model/conversation.ts"
export {
  blocks,
  dropped,
  empty,
  finish,
  hang,
  httpError,
  reasoning,
  type Reply,
  text,
  together,
  usage,
} from "./model/replies.ts"
export type { ModelRequest } from "./model/request.ts"
export { secondOpinion } from "./model/second-opinion.ts"
export { MODEL, MODELS, OTHER_MODEL, provider } from "./model/server.ts"
export { onEachHost, scenario } from "./scenario.ts"
export { git } from "./support/git.ts"
export { run, scratchFolder } from "./support/scratch.ts"
export { TIME_TO_ACT_MS, until } from "./support/until.ts"
export { openTui } from "./tui/launch.ts"
export type { Terminal } from "./tui/terminal.ts"
