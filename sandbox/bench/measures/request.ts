// The characters that the plugin adds to a model request, on each real host.
import { Host } from "../../hosts/host.ts"
import { VERSIONS } from "../../hosts/versions.ts"
import type { Line } from "../line.ts"

export async function measure() {
  const lines: Line[] = []
  for (const version of VERSIONS) {
    await using host = await Host.open(version, { private: true })
    await using bare = await Host.open(version, { private: true, install: "none" })
    const baseline = await requestSize(bare)
    const line = (settings: string, ours: number, limit: number): Line => ({
      name: `A model request on ${version}, ${settings}`,
      unit: "characters",
      ours,
      baseline,
      against: "on the bare host",
      comparison: `${(ours - baseline).toLocaleString("en")} more`,
      target: { text: `at most ${limit.toLocaleString("en")}`, met: ours > baseline && ours - baseline <= limit },
    })
    lines.push(
      line("by default", await requestSize(host), 1900),
      line("with `tools: false`", await requestSize(host, { adaptiveTelemetry: { tools: false } }), 400),
    )
  }
  return lines
}

async function requestSize(host: Host, companion?: object) {
  const project = await host.project({ companion })
  const session = await project.session(["Done."])
  await session.run()
  return JSON.stringify(session.lastRequest.body).replaceAll(project.directory, "").replaceAll(host.home, "").length
}
