// Tells a project's plugin that a TUI has attached, without the cost of starting one.
import { builtHash } from "../install/package.ts"
import { RPC, toCommandEvent } from "../../src/protocol/wire.ts"
import type { Project } from "../hosts/project.ts"
import { driverFor } from "../hosts/versions.ts"

export const greet = (project: Project) => sendAsTui(project, { type: "hello" })

export function sendAsTui(project: Project, request: object) {
  const message = { ...request, build: builtHash() }
  return driverFor(project.server.version).generation === "v1"
    ? project.request("POST", "/tui/publish", toCommandEvent(message))
    : project.request("POST", `/api/rpc/${RPC.id}/request`, { input: message })
}
