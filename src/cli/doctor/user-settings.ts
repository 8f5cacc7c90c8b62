// The settings that do not come from the defaults.
import type { Config, LoadedConfig } from "../../config/load.ts"

export function userSettings({ config, origins }: LoadedConfig) {
  return Object.entries(origins).flatMap(([key, origin]) =>
    origin.layer === "default" ? [] : { key, origin, value: valueAt(config, key) },
  )
}

export function valueAt(config: Config, key: string): unknown {
  return key.split(".").reduce<unknown>((group, name) => Reflect.get(Object(group), name), config)
}
