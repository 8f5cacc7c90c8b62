// Models as a config names them: "provider/model".
import type { ModelRef } from "./sessions.ts"

/** The model's own id may hold slashes. */
export function parseModel(name: string | undefined): ModelRef | undefined {
  if (!name?.includes("/")) return undefined
  const slash = name.indexOf("/")
  return { provider: name.slice(0, slash), id: name.slice(slash + 1) }
}
