// A project on the bare host that loads src/ as a local plugin, and lets a scenario use the port as a feature would.
import { appendFileSync } from "node:fs"
import { join } from "node:path"
import type { Host } from "../hosts/host.ts"
import type { ProjectOptions } from "../hosts/project.ts"
import { buildSourcePlugin } from "../install/source-plugin.ts"
import { call } from "../model/calls.ts"
import { once } from "../support/once.ts"
import { until } from "../support/until.ts"

const probePlugin = once(() =>
  buildSourcePlugin(join(import.meta.dir, "plugin"), { "server/companion.ts": "companion.ts" }),
)

export const INSTANCE = { id: undefined }

export async function probedProject(host: Host, options: ProjectOptions = {}) {
  const plugin = await probePlugin()
  const project = await host.project({
    ...options,
    v1: { ...options.v1, plugin: [plugin] },
    v2: { ...options.v2, plugins: [plugin] },
  })
  /** The port's events for one session so far, of one type or of all. `INSTANCE` has `started` and `shutdown`. */
  const events = ({ id }, type?: string) =>
    project
      .read("events.jsonl")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((event) => event.sessionId === id && (!type || event.type === type))

  return {
    project,
    events,
    /** Waits for the session's `count`th event of that type. */
    event: (session, type: string, count = 1) =>
      until(
        () => events(session, type)[count - 1],
        () => `${type} number ${count} in ${JSON.stringify(events(session))}`,
      ),
    /** Each instance that starts from now on calls `catchUp` for these sessions, and notes a `caught-up` event. */
    catchUpAtStart: (sessions: { id: string | undefined }[], wasUnloaded: boolean) =>
      project.write({ "catch-up.json": sessions.map(({ id }) => [id, wasUnloaded]) }),
    /** V2 only: changes the plugin's options, which reloads it while turns run on. */
    hotReload: () =>
      project.write({
        "opencode.json": {
          ...JSON.parse(project.read("opencode.json")),
          plugins: [{ package: plugin, options: { taskGuard: { pollMs: 200 + events(INSTANCE).length } } }],
        },
      }),
    /** Like `port`, but with no turn, and gives the result. */
    async ask(method: string, ...args: unknown[]) {
      const order = { id: crypto.randomUUID(), method, args }
      appendFileSync(join(project.directory, "orders.jsonl"), `${JSON.stringify(order)}\n`)
      return (await until(() => events(order)[0], `the result of ${method}`)).result
    },
    /** Calls a method of the port's `sessions`, from inside the host. */
    async port(method: string, ...args: string[]) {
      const caller = await project.session([call("probe", { method, args }), "Done."])
      await caller.run()
      if (caller.toolResults[0] !== "Called.") throw new Error(caller.toolResults[0])
    },
  }
}
