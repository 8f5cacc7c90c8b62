// Tells which settings of notifications send more off the machine than others do.
import { hasDestination, type NotificationsSettings as Settings } from "./settings.ts"

export function looserNotificationSettings(settings: Settings, than: Settings): ("enabled" | "details")[] {
  if (!settings.enabled || !hasDestination(settings)) return []
  return (["enabled", "details"] as const).filter((name) => settings[name] && !than[name])
}
