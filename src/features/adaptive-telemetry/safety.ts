// Tells which settings of telemetry record more than others do, elsewhere, or for another length of time.
import type { TelemetrySettings as Settings } from "./settings.ts"

export function looserTelemetrySettings(settings: Settings, than: Settings): (keyof Settings)[] {
  if (!settings.enabled) return []
  // A longer retention keeps what the user wants gone, and a shorter one erases what they want kept.
  return (["enabled", "dbPath", "retentionDays"] as const).filter((name) => settings[name] !== than[name])
}
