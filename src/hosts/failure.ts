// Sorts a failed turn's error by what would mend it.
import type { Failure } from "../port/events.ts"
import { resetTime } from "./reset-time.ts"

export interface HostError {
  /** The host's own name for it. */
  type: string
  /** Its message and the provider's body. */
  text: string
  status?: number
  headers?: Record<string, string>
  /** The host retries such an error. */
  isRetried?: boolean
}

/** Any one of `codes`, `words` and `statuses` is a match. A status of 0 stands for none. */
interface Class {
  cause: Failure["cause"]
  /** For the host's type and the provider's codes, in lower case with no separators. */
  codes?: RegExp
  /** Only for what providers give no code of its own. */
  words?: RegExp
  statuses?: number[]
  onlyWith?: number[]
}

/** The first match counts. Statuses come late, since providers send limits as 400 or 403, and empty accounts as 429. */
const CLASSES: Class[] = [
  { cause: "disk", words: /ENOSPC|SQLITE_FULL|disk is full/, onlyWith: [0] },
  { cause: "filtered", codes: /content(?:filter|policy)|moderation|responsibleai|datainspection/ },
  { cause: "filtered", words: /requires moderation|(?:content|filtering|usage) policy/i, onlyWith: [0, 400, 403] },
  // Some call it a rate limit when one request alone is over that limit.
  { cause: "refused", words: /request too large/i, statuses: [413] },
  { cause: "rate-limit", codes: /(?:usage|budget|chatgpt|free|go)limit/ },
  {
    cause: "quota",
    codes: /insufficientquota|billing|usagenotincluded|(?:spend|credit)limit/,
    words:
      /insufficient (?:\w+ )?(?:balance|credit|funds)|credit balance|spend(?:ing)? (?:cap|limit)|API usage limits/i,
    statuses: [402],
  },
  {
    cause: "rate-limit",
    codes: /ratelimit|toomanyrequests|throttling|resourceexhausted|quotaexceeded/,
    words: /(?:rate|usage).limit|limit exhausted|usage exceeded|too many requests|service quota/i,
  },
  { cause: "quota", codes: /providerquota/ },
  { cause: "rate-limit", statuses: [429] },
  // A proxy or a login page has answered in the provider's place.
  { cause: "other", words: /<html/i, onlyWith: [401, 403] },
  { cause: "rate-limit", words: /\blimit\b|\bquota\b|try again in/i, onlyWith: [403] },
  { cause: "connection", words: /token refresh failed\W+(?:5\d\d|429|.{0,40}(?:connect|fetch|timed? ?out))/i },
  {
    cause: "auth",
    codes: /providerauth|authentication|permission(?:error|denied)|apikeyinvalid|invalidapikey/,
    words: /token refresh failed|incorrect api key/i,
    statuses: [401, 403],
  },
  { cause: "token-limit", codes: /outputl(?:imit|ength)/ },
  { cause: "connection", codes: /provider(?:transport|timeout)/, statuses: [408] },
  { cause: "outage", codes: /provider(?:internal|unknown)|overloaded|servererror|unavailable/, statuses: [409, 424] },
  { cause: "outage", words: /overloaded|(?:service|temporarily) unavailable/i, onlyWith: [0] },
  {
    cause: "connection",
    words: /certificate|\b(?:TLS|SSL)\b|connect|socket|timed? ?out|fetch failed|ended (?:without|unexpectedly)/i,
    onlyWith: [0],
  },
  { cause: "refused", codes: /contextoverflow|invalidrequest/, onlyWith: [0] },
]

/** Not parsed as JSON, since a router quotes its upstream's body as a string. */
const CODE = /"(?:_*type|code|status|reason|error_(?:code|type))\\*"\s*:\s*\\*"?([\w.#-]+)/g

export function classifyFailure({ type, text, status: given = 0, headers = {}, isRetried }: HostError): Failure {
  const named = [type, headers["x-amzn-errortype"], ...Array.from(text.matchAll(CODE), ([, code]) => code)]
  const codes = named.join(" ").toLowerCase().replaceAll(/[._-]/g, "")
  // An error inside a stream comes with a 200, and may name the status that it would have had.
  const status = given >= 400 ? given : Number(/\b[45]\d\d\b/.exec(codes) ?? 0)
  const match = CLASSES.find(
    (each) =>
      (each.onlyWith?.includes(status) ?? true) &&
      (each.codes?.test(codes) || each.words?.test(text) || each.statuses?.includes(status)),
  )
  const found = match?.cause ?? (isRetried || status >= 500 ? "outage" : status ? "refused" : "other")
  // The headers of a limit come with any other error too.
  const { "retry-after": after = "", "retry-after-ms": afterMs = "" } = headers
  const asked = { "retry-after": afterMs ? "" : after, "retry-after-ms": afterMs }
  const askedMs = resetTime(asked, "")
  // No wait mends a bad key.
  const cause = found === "auth" && status === 403 && askedMs ? "rate-limit" : found
  const retryAfterMs = cause === "rate-limit" || cause === "quota" ? resetTime({ ...headers, ...asked }, text) : askedMs
  return { cause, status: given >= 400 ? given : undefined, retryAfterMs }
}
