// Telemetry started on the fake host. Starting it again on the same folder stands for a restart.
import { join } from "node:path"
import * as v from "valibot"
import { startTelemetry } from "../../../src/features/adaptive-telemetry/index.ts"
import { telemetrySettings } from "../../../src/features/adaptive-telemetry/settings.ts"
import { fakeContext } from "../../fake-host.ts"
import { finishedCall, tempFolder } from "./fixtures.ts"

const model = { provider: "mock", id: "m1" }

export function running(settings = {}, folder = tempFolder(), core = {}) {
  const dbPath = join(folder, "telemetry.db")
  const fake = fakeContext(v.parse(telemetrySettings, { dbPath, dedupWindow: 0, ...settings }), folder, core)
  startTelemetry(fake.context)
  const use = (name, args = {}) =>
    fake.tools.get(`adaptive_${name}`).execute(args, { sessionId: "s", agent: "build", model })
  return {
    ...fake,
    folder,
    dbPath,
    use,
    json: async (name, args) => JSON.parse(await use(name, args)),
    call(changes = {}, times = 1) {
      for (let index = 0; index < times; index++) fake.fire("onCall", finishedCall(changes))
    },
    step: (sessionId) =>
      fake.fire("onStep", { id: "t", sessionId, agent: "build", model, tokensIn: 1, tokensOut: 1, cost: 0 }),
  }
}
