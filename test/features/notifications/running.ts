// Notifications beside away mode, on the real core and a fake host, under fake timers. `fetch` plays the ntfy server.
import { afterEach, mock, spyOn } from "bun:test"
import * as v from "valibot"
import { startNotifications } from "../../../src/features/notifications/index.ts"
import { EVENTS, notificationsSettings } from "../../../src/features/notifications/settings.ts"
import { awayModes } from "../away-mode/running.ts"

export const TOKEN = "plainword"

export function notifiers() {
  const awayMode = awayModes()
  afterEach(() => mock.restore())

  return (settings = {}, { away = false, awaySettings = {}, stallMs = 0, storeText = true } = {}) => {
    const server = { status: 200, refuses: (_url) => 0, attempts: 0, sent: [], withdrawn: [], streams: new Set() }
    spyOn(globalThis, "fetch").mockImplementation(async (url, { method, body, signal }) => {
      if (server.refuses(url)) return new Response("", { status: server.refuses(url) })
      if (url.includes("/json?since=")) return new Response(openStream(server.streams, signal))
      server.attempts++
      if (server.quota) return Response.json({ code: 42908, error: "limit reached" }, { status: 429 })
      if (server.status === 200 && url.endsWith("/")) server.sent.push(JSON.parse(body))
      if (server.status === 200 && method === "PUT") server.withdrawn.push(url.split("/").at(-2))
      return Response.json({ id: "id", event: "message" }, { status: server.status })
    })
    const ntfy = { url: "http://127.0.0.1/topic", token: TOKEN, answerButtons: true }
    const start = ({ context }) =>
      startNotifications({
        ...context,
        settings: v.parse(notificationsSettings, { ntfy, on: [...EVENTS], ...settings }),
      })
    const line = (message) => new TextEncoder().encode(`${JSON.stringify({ event: "message", message })}\n`)
    return {
      ...awayMode(awaySettings, { on: away, stallMs, storeText, startAlso: start }),
      server,
      texts: () => server.sent.map(({ message }) => message),
      tap: ({ body }) => server.streams.forEach((stream) => stream.enqueue(line(body))),
    }
  }
}

const openStream = (streams, signal) =>
  new ReadableStream({
    start(stream) {
      streams.add(stream)
      signal.addEventListener("abort", () => streams.delete(stream) && stream.error(signal.reason))
    },
  })
