// `awayMode.check` runs with no permission prompt, so only the user can set it. Anyone else's value is a suggestion.
import type { LayerAssignment } from "./privacy.ts"
import { isKnownToBeUntracked } from "./tracked.ts"

export const CHECK = "awayMode.check"

/** Not the plugin's options, since a host does not say whether they came with the project. */
export const isSuggestedCheck = ({ key, layer, place }: LayerAssignment) =>
  key === CHECK && layer !== "global" && !(layer === "local" && isKnownToBeUntracked(place.source))
