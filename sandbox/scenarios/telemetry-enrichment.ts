// Enrichment reaches the model, and never changes what an earlier request carried.
import { expect } from "bun:test"
import { call, type ModelRequest, onEachHost, read, together } from "../index.ts"

const missing = (count: number) => Array.from({ length: count }, (_, index) => read(`missing-${index}.txt`))
const systemMessages = ({ messages }: ModelRequest) => messages.filter(({ role }) => role === "system")

function expectEachToExtendTheLast(requests: ModelRequest[]) {
  for (const [index, { body }] of requests.slice(1).entries()) {
    const earlier = requests[index].body
    expect(body.tools).toEqual(earlier.tools)
    expect(body.messages.slice(0, earlier.messages.length)).toEqual(earlier.messages)
  }
}

onEachHost("all four kinds of enrichment appear, and the prompt cache holds", async (host) => {
  const project = await host.project({ companion: { adaptiveTelemetry: { experimentalActive: true } } })
  const first = await project.session([together(...missing(5)), call("adaptive_status"), "Done.", "Done."])
  await first.run()
  await first.run()
  expectEachToExtendTheLast(first.requests)
  expect(first.lastRequest.system).not.toContain("did poorly")

  // Descriptions are decided once for each instance of the plugin.
  await project.reload()
  const session = await project.session([...missing(4), call("adaptive_status"), "Done.", "Done."])
  await session.run()
  await project.reload()
  await session.run()

  const { tools, system, toolResults } = session.lastRequest
  expect(tools.find(({ name }) => name === "read").description).toEndWith("0% of 5 calls succeeded.")
  expect(system).toContain("read (0% of 5 calls succeeded, usual error: not found)")
  const namesLoop = toolResults.map((result) => result.includes("[companion] read has failed 3 times (not found)"))
  expect(namesLoop).toEqual([false, false, true, false, false])
  expect(session.requests).toHaveLength(7)
  expectEachToExtendTheLast(session.requests)

  session.follow([together(...missing(3)), "Done.", "A summary.", "Done."])
  await session.run()
  await session.compact()
  expect(JSON.stringify(session.requests[9].body)).toContain("read (3 of 3 calls failed)")
  for (const request of session.requests) expect(systemMessages(request)).toHaveLength(1)
})
