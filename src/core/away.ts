// Whether away mode is on.

/** What the config allows. `unavailable` is for a config that has a mistake in it. */
export type AwayConfig = "always" | "on-request" | "unavailable"

export interface Away {
  isOn(): boolean
  onChange(listener: (isOn: boolean) => void): void
}

export const createAway = (config: AwayConfig): Away => ({ isOn: () => config === "always", onChange() {} })
