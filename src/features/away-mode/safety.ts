// Tells which settings of away mode are looser (less strict) than others.
import type { AwayModeSettings as Settings } from "./settings.ts"

/** The others count even without `enabled`, since a command can switch away mode on. */
export function looserAwaySettings(settings: Settings, than: Settings): (keyof Settings)[] {
  const looser: (keyof Settings)[] = []
  if (settings.enabled && !than.enabled) looser.push("enabled")
  if ((settings.maxCost ?? Infinity) > (than.maxCost ?? Infinity)) looser.push("maxCost")
  if ((settings.maxTotalCost ?? Infinity) > (than.maxTotalCost ?? Infinity)) looser.push("maxTotalCost")
  if (settings.maxRounds > than.maxRounds) looser.push("maxRounds")
  // Its provider receives the whole session.
  if (settings.fallbackModel !== than.fallbackModel) looser.push("fallbackModel")
  return looser
}
