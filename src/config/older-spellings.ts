// Converts one layer's keys from the older opencode-smart-questions plugin to the current keys.
import type { Assignment } from "./interpret.ts"

export function convertOlderKeys(assignments: Assignment[]): Assignment[] {
  const valueOf = (key: string) => assignments.find((assignment) => assignment.key === key)?.value

  // If a layer sets both the single marker and the list, all of those markers apply.
  function markers(single: string, assignment: Assignment): Assignment {
    const all = [valueOf(`${single}s`), valueOf(single)].flat().filter((marker) => marker !== undefined)
    return { ...assignment, key: `${single}s`, value: [...new Set(all)] }
  }

  return assignments.flatMap((assignment) => {
    switch (assignment.key) {
      case "smartQuestions.recommendedMarker":
      case "smartQuestions.recommendedMarkers":
        return markers("smartQuestions.recommendedMarker", assignment)
      case "smartQuestions.manualMarker":
      case "smartQuestions.manualMarkers":
        return markers("smartQuestions.manualMarker", assignment)
      case "smartQuestions.debugLog":
        return valueOf("debugLog") ? [] : { ...assignment, key: "debugLog" }
      case "smartQuestions.requireExactlyOneRecommendation":
        return []
      default:
        return assignment
    }
  })
}
