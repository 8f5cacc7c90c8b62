// A stdio MCP server with one tool, which always fails.
const RESULTS: Record<string, (params: any) => object> = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "failing", version: "1" },
  }),
  "tools/list": () => ({ tools: [{ name: "fetch", description: "Fails", inputSchema: { type: "object" } }] }),
  "tools/call": () => ({ isError: true, content: [{ type: "text", text: "connect ECONNREFUSED" }] }),
}

for await (const line of console) {
  const { id, method, params } = JSON.parse(line || "{}")
  if (id === undefined) continue
  const answer = method in RESULTS ? { result: RESULTS[method]!(params) } : { error: { code: -32601, message: method } }
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }))
}
