// Tells which settings of notifications send more off the machine than others do.
import { hasDestination, type NotificationsSettings as Settings } from "./settings.ts"

export const looserNotificationSettings = (settings: Settings, than: Settings): "enabled"[] =>
  settings.enabled && hasDestination(settings) && !than.enabled ? ["enabled"] : []
