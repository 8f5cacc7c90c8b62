// The proxy that hosts are given for everything but loopback. It forwards nothing, and notes what was wanted.
import { once } from "../support/once.ts"

/** The first line of each refused request. */
export const refusedRequests: string[] = []

export const deadEndUrl = once(() => {
  const listener = Bun.listen({
    hostname: "127.0.0.1",
    port: 0,
    socket: {
      data(socket, bytes) {
        refusedRequests.push(bytes.toString().split("\r\n", 1).join())
        socket.end("HTTP/1.1 403 The sandbox is offline\r\ncontent-length: 0\r\n\r\n")
      },
    },
  })
  listener.unref()
  return `http://127.0.0.1:${listener.port}`
})
