// A relay to a server on loopback. Like a busy host, it closes a connection with the request unread on it.
import { once } from "node:events"
import { type AddressInfo, connect, createServer } from "node:net"

/** Drops the first `count` requests that match, and passes everything else on. */
export async function lossyLink(serverUrl: string, unlucky: RegExp, count: number) {
  const { hostname, port } = new URL(serverUrl)
  let dropped = 0
  const relay = createServer((client) => {
    const server = connect(Number(port), hostname)
    const hangUp = () => (client.destroy(), server.destroy())
    client.on("data", (bytes) => {
      if (dropped === count || !unlucky.test(String(bytes))) return void server.write(bytes)
      dropped++
      hangUp()
    })
    client.on("close", hangUp).on("error", hangUp)
    server.on("error", hangUp).pipe(client)
  })
  await once(relay.listen(0, "127.0.0.1"), "listening")
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    dropped: () => dropped,
    [Symbol.dispose]: () => void relay.close(),
  }
}
