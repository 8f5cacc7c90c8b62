// What can be wrong with a config, which features each problem switches off, and the message for the user.
import { terminalSafe } from "../support/text.ts"
import { FEATURES, featureOf, type FeatureName } from "./schema.ts"

export interface Place {
  /** A file's path, an environment variable's name, or the plugin options. */
  source: string
  line?: number | undefined
}

export interface ConfigProblem extends Place {
  kind: "unreadable" | "invalid" | "unknown-key" | "not-global" | "not-private"
  /** The dotted key, unless the whole source is at fault. */
  key?: string
  /** The features that are off because of it. With none, it is only a warning. */
  disables: readonly FeatureName[]
  /** One line that is safe to print: the place, the cause and the effect. */
  message: string
}

/** The start of a sentence about a feature's state. */
export const FEATURE_IS = {
  smartQuestions: "Smart questions is",
  taskGuard: "Task guard is",
  adaptiveTelemetry: "Adaptive telemetry is",
  awayMode: "Away mode is",
  notifications: "Notifications are",
}

export function unreadable(place: Place, cause: string): ConfigProblem {
  const message = compose(place, cause, "Every feature is off")
  return { kind: "unreadable", ...place, disables: FEATURES, message }
}

export function invalid(place: Place, key: string, complaint: string): ConfigProblem {
  const feature = featureOf(key)
  const message = compose(place, `${key} ${complaint}`, feature ? `${FEATURE_IS[feature]} off` : "It is ignored")
  return { kind: "invalid", ...place, key, disables: feature ? [feature] : [], message }
}

export function notGlobal(place: Place, key: string): ConfigProblem {
  const cause = `${key} can be set only in your global companion.json`
  return { kind: "not-global", ...place, key, disables: [], message: compose(place, cause, "It is ignored") }
}

export function notPrivate(place: Place, key: string, own: Place): ConfigProblem {
  const cause = `${key} is true, but you have switched it off in ${own.source}`
  return { kind: "not-private", ...place, key, disables: [], message: compose(place, cause, "It stays off") }
}

export function unknownKey(place: Place, group: string, name: string, nearest: string): ConfigProblem {
  const key = group ? `${group}.${name}` : name
  const cause = `unknown key ${quote(key)} (the nearest known key is "${nearest}")`
  const mayBeOffSwitch = group === "" || group === "smartQuestions"
  const effect = mayBeOffSwitch
    ? `${FEATURE_IS.smartQuestions} off, in case that was meant to stop it`
    : "It is ignored"
  const disables = mayBeOffSwitch ? (["smartQuestions"] as const) : []
  return { kind: "unknown-key", ...place, key, disables, message: compose(place, cause, effect) }
}

/** A value as JSON, cut to a length that suits a message. A destination inside it is left out. */
export function quote(value: unknown): string {
  const hide = (name: string, inner: unknown) => (/^(?:token|ntfy|command)$/i.test(name) ? "…" : inner)
  const json = typeof value === "number" ? String(value) : JSON.stringify(value, hide)
  return json.length > 80 ? `${json.slice(0, 79)}…` : json
}

export function describePlace({ source, line }: Place): string {
  return line === undefined ? source : `${source}, line ${line}`
}

function compose(place: Place, cause: string, effect: string): string {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`)
}
