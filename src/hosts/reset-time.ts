// Reads when a provider's limit resets, from an error's headers and text.

type Field = [name: string, value: string]

/** Anything beyond a year was misread. */
const LONGEST_MS = 366 * 86_400_000
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const SPAN = String.raw`(\d+(?:\.\d+)?) ?(ms|[smhd])(?:ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?|ays?)?(?![a-z])`

/** Not parsed as JSON, since a router quotes its upstream's body as a string. */
const FIELD = /"([\w-]+)\\*"\s*:\s*\\*"?([^"\\,}]*)/g
const NAMES_THE_WAIT = /^(?:retry.?(?:after|delay)|(?:quota)?resets?.?(?:in|at|delay|time))/
const SPAN_IN_PROSE = new RegExp(
  String.raw`(?:again|retry|resets?|wait) (?:in |after )?((?:${SPAN}(?:,? | and )?)+)`,
  "i",
)
/** A time with no zone is left out: a wrong guess would cost hours. */
const DATE_IN_PROSE =
  /(?:again|retry|reset|regain)[^."]{0,80}?(\d{4}-\d\d-\d\d)(?:T| at | )([\d:.]+) ?(Z|UTC|[+-]\d\d:?\d\d)/i

/** In milliseconds from now. Where the provider names several times, the latest counts. */
export function resetTime(headers: Record<string, string>, text: string): number | undefined {
  const inText = Array.from(text.matchAll(FIELD), ([, name = "", value = ""]): Field => [name, value])
  const fields = [...Object.entries(headers), ...inText].map(([name, value]): Field => [name.toLowerCase(), value])
  const [, day, time, zone = ""] = DATE_IN_PROSE.exec(text) ?? []
  const inProse = day ? `${day}T${time}${zone.replace(/utc/i, "Z")}` : SPAN_IN_PROSE.exec(text)?.[1]
  const named = fields.filter(([name]) => NAMES_THE_WAIT.test(name))
  return latest([...named, ["", inProse ?? ""]]) ?? latest(fields.filter((field) => isFullWindow(field, fields)))
}

/** Each window of a limit has its reset header in every response, also while it has room. */
function isFullWindow([name]: Field, fields: Field[]): boolean {
  const [, start, kind = ""] = /^(.*limit.*-|x-codex-.*-)reset(-requests|-tokens)?/.exec(name) ?? []
  if (!start) return false
  const valueOf = (end: string) => fields.find(([other]) => other === start + end)?.[1]
  const [left, used, state] = [valueOf(`remaining${kind}`), valueOf("used-percent"), valueOf("status")]
  if (Number(left) > 0 || Number(used) < 100 || state?.startsWith("allowed")) return false
  return (left ?? used ?? state) !== undefined || !name.includes("secondary")
}

function latest(fields: Field[]): number | undefined {
  const waits = fields.map(toMs).filter((ms) => ms > 0 && ms < LONGEST_MS)
  return waits.length > 0 ? Math.ceil(Math.max(...waits)) : undefined
}

/** A value is a number, a time since 1970, a span such as `1m30s`, or a date. */
function toMs([name, value]: Field): number {
  const number = Number(value)
  if (number > 1e9) return (number > 1e12 ? number : number * 1000) - Date.now()
  if (number >= 0) return name.endsWith("ms") ? number : number * 1000
  if (/\d:\d\d.*(?:Z|GMT|UTC|[+-]\d\d:?\d\d)$/.test(value)) return Date.parse(value) - Date.now()
  const spans = [...value.toLowerCase().matchAll(new RegExp(SPAN, "g"))]
  return spans.reduce((ms, [, count, unit = ""]) => ms + Number(count) * (UNIT_MS[unit] ?? 0), 0)
}
