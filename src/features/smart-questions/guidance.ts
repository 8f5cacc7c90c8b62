// What the question tool's description tells the agent about stakes and markers.
import type { SmartQuestionsSettings } from "./settings.ts"

/** This is sent with every model request, so it explains only the stakes whose names are not self-explanatory. */
export const STAKES_DESCRIPTION =
  "routine: in-project, easily changed; outward: push, deploy, message; personal: sign-off, or only the user knows"

export function toolGuidance(settings: SmartQuestionsSettings): string {
  const marker = preferredMarker(settings)
  // The host's own description of the tool already asks for "(Recommended)".
  const markerClause = marker === "(Recommended)" ? "" : ` If you recommend an option, end its label with ${marker}.`
  return `Set each question's stakes.${markerClause}${manualClause(settings)}`
}

/** Both hosts already ask for "(Recommended)", and it reads well in a label. */
export function preferredMarker({ recommendedMarkers }: SmartQuestionsSettings): string {
  return recommendedMarkers.find((marker) => marker === "(Recommended)") ?? recommendedMarkers[0] ?? "(Recommended)"
}

export function manualClause({ manualMarkers: [marker] }: SmartQuestionsSettings): string {
  return marker ? ` Add ${marker} to a question that a person must decide.` : ""
}
