// The settings of notifications, with their defaults.
import * as v from "valibot"
import { flag, optionalText, wholeNumber } from "../../support/setting.ts"
import { DAY_MS } from "../../support/time.ts"

/** The most pressing first. */
export const EVENTS = ["waiting", "failed", "stalled", "stopped", "asked", "finished"] as const
export type NotificationEvent = (typeof EVENTS)[number]
/** `silent` is about the host and no session, so it is never part of a burst. */
const ALL_EVENTS = [...EVENTS, "silent"] as const

const COMMAND = 'a list of a program and its arguments, such as ["notify-send", "{title}", "{message}"]'
const TOPIC_URL = 'an address such as "https://ntfy.sh/my-topic", with no password or query'

const ntfySettings = v.object({
  url: v.optional(
    v.pipe(
      v.string(TOPIC_URL),
      v.regex(/^https?:\/\/[^\s/\\?#@]+(?:\/[^\s/\\?#]+)*\/[\w-]{1,64}\/?$/, TOPIC_URL),
      v.url(TOPIC_URL),
      v.description("The topic to publish to, as `<server>/<topic>`."),
    ),
  ),
  token: optionalText("An access token, or `{env:NAME}` for the one in that environment variable."),
  answerButtons: flag(false, "Let a tap answer a waiting question. Whoever can read the topic can then answer."),
})

export const notificationsSettings = v.object({
  enabled: flag(true, "Send notifications, once `command` or `ntfy.url` is set."),
  on: v.optional(
    v.pipe(
      v.array(v.picklist(ALL_EVENTS, `one of ${ALL_EVENTS.join(", ")}`), "a list of events"),
      v.description("The events to send."),
    ),
    () => [...ALL_EVENTS],
  ),
  delayMs: wholeNumber(
    60_000,
    "How long a prompt waits, and how long after your last key press, before you are called.",
  ),
  longTurnMs: wholeNumber(300_000, "The shortest turn whose end is sent as `finished`."),
  // The range is that of ntfy's delays.
  silentMs: wholeNumber(1_800_000, "How long after a host's last sign of life in away mode ntfy sends `silent`.", {
    min: 10_000,
    max: 3 * DAY_MS,
  }),
  details: flag(true, "Send the session's title and what it needs. Otherwise only the event and the project."),
  command: v.optional(
    v.pipe(
      v.array(v.pipe(v.string("a string"), v.regex(/^[^\0]*$/, "a string")), COMMAND),
      v.description("A program and its arguments, run for each notification. Global config only."),
    ),
  ),
  ntfy: v.optional(v.pipe(ntfySettings, v.description("An ntfy server to send to. Global config only.")), {}),
})

export type NotificationsSettings = v.InferOutput<typeof notificationsSettings>

export const hasDestination = ({ command, ntfy }: NotificationsSettings) => Boolean(command?.length || ntfy.url)
