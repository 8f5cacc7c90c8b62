// Takes the place of src/server/companion.ts: the real one, with a point in every handler that is given to the Host.
import { createCompanion as createReal } from "../../../src/server/companion.ts"
import { type Points, pointsOf } from "./points.ts"

export function createCompanion(directory: string, options: unknown) {
  const points = pointsOf(directory)
  points.pass("reading the config")
  const companion = createReal(directory, options)
  return {
    ...companion,
    start(host) {
      points.pass("starting the adapter")
      return companion.start(
        mapValues(host, (port, name) => (typeof port === "object" ? withPoints(points, name, port) : port)),
      )
    },
  }
}

const mapValues = (object, change): any =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

export function withPoints(points: Points, portName: string, port: object) {
  return mapValues(port, (method, name) => (first, ...rest) => {
    function watched(handler) {
      const owner = new Error().stack?.match(/start(SmartQuestions|TaskGuard|Telemetry|AwayMode)/)?.[1] ?? "Core"
      const point = `${owner} ${portName}.${name}`
      points.declare(point)
      return (...args) => {
        points.pass(point)
        return handler(...args)
      }
    }
    // Only V2 ever asks its handlers, and only in away mode.
    if (name === "holdEnds") return method(first, ...rest)
    if (typeof first === "function") return method(watched(first), ...rest)
    return method(first?.execute ? { ...first, execute: watched(first.execute) } : first, ...rest)
  })
}
