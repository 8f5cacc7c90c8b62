// Turns one call, or a burst of them, into a message.
import { basename } from "node:path"
import type { FeatureContext } from "../../core/index.ts"
import type { Message } from "../../destinations/index.ts"
import { shorten, terminalSafe } from "../../support/text.ts"
import type { DueCall } from "./calls.ts"
import { EVENTS, type NotificationEvent, type NotificationsSettings } from "./settings.ts"
import { NAME_CHARS, type Wording } from "./wording.ts"

/** At three bytes a character, this stays under the 4,096 bytes that ntfy takes. */
const MAX_CHARS = 1300
const LISTED_CALLS = 6
const LINE_CHARS = 200
/** A burst has the highest of its calls. */
const PRIORITIES = ["high", "normal", "low"] as const

const HEADINGS: Record<NotificationEvent, string> = {
  waiting: "Waiting for you",
  failed: "Failed",
  stalled: "Stalled",
  stopped: "Stopped",
  asked: "Ended on a question",
  finished: "Turn ended",
}

export type Compose = (calls: [DueCall, ...DueCall[]]) => Omit<Message, "id">

/** No title or message starts with a session's own text, which a program could take for an option. */
export function createComposer(
  { sessions, roots, settings, paths }: FeatureContext<NotificationsSettings>,
  { name }: Wording,
): Compose {
  function describe(call: DueCall): string {
    if (call.subject) return `${call.subject} ${call.text}`
    const root = sessions.rootOf(call.sessionId)
    const child = root.id === call.sessionId ? "" : ` › "${name(sessions.get(call.sessionId).title) || "a subagent"}"`
    return `"${name(root.title || roots.recordOf(root.id).title) || "Untitled session"}"${child} ${call.text}`
  }

  function list(calls: DueCall[]): string {
    const lines = calls.slice(0, LISTED_CALLS).map((call) => shorten(describe(call).replaceAll("\n", " "), LINE_CHARS))
    return [...lines, ...(calls.length > LISTED_CALLS ? [`And ${calls.length - LISTED_CALLS} more.`] : [])].join("\n")
  }

  return (calls) => {
    const sorted = calls.toSorted((a, b) => EVENTS.indexOf(a.event) - EVENTS.indexOf(b.event))
    const [first = calls[0]] = sorted
    // Not redacted: a folder's name is no secret, and may be all that tells the user where to look.
    const project = shorten(terminalSafe(basename(paths.mainRoot)), NAME_CHARS)
    const more = calls.length > 1 ? `, and ${calls.length - 1} more` : ""
    const message = !settings.details
      ? `In ${project}: ${[...new Set(sorted.map(({ event }) => event))].join(", ")}.`
      : calls.length > 1
        ? list(sorted)
        : describe(first)
    return {
      event: first.event,
      title: `${(settings.details && first.heading) || HEADINGS[first.event]} in ${project}${more}`,
      message: shorten(message, MAX_CHARS),
      sessionId: sessions.rootOf(first.sessionId).id || null,
      directory: paths.directory,
      priority: PRIORITIES.find((each) => calls.some(({ priority = "high" }) => priority === each)) ?? "high",
    }
  }
}
