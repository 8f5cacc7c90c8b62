// What picking an option commits the user to.

export const STAKES = ["routine", "destructive", "outward", "money", "access", "personal"] as const

export type Stakes = (typeof STAKES)[number]

/** Why a question with these stakes waits, as the user reads it. */
export const STAKES_IN_WORDS: Record<Stakes, string> = {
  routine: "your settings leave routine choices to you",
  destructive: "it could lose data or disturb a running system",
  outward: "it reaches other people or systems",
  money: "it spends money",
  access: "it grants access or uses credentials",
  personal: "only you can know or sign off on this",
}

/** Undefined for anything but one of the six words, in any case. */
export function toStakes(value: unknown): Stakes | undefined {
  return typeof value === "string" ? STAKES.find((kind) => kind === value.trim().toLowerCase()) : undefined
}

/** The stakes that made a question wait, for the two reasons whose `detail` names them. */
export function stakesBehind(reason: string, detail: string | undefined): Stakes | undefined {
  return reason === "stakes" || reason === "second-opinion" ? toStakes(detail) : undefined
}
