// The files that a call of an editing tool has changed. The hosts' snapshots tell of more, but may be switched off.
import { resolve } from "node:path"

const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm

export function filesChangedBy(tool: string, input: Record<string, unknown>, directory: string): string[] {
  const named = /^(?:edit|multiedit|write)$/.test(tool) ? [input.filePath ?? input.path] : []
  const patched = tool.endsWith("patch")
    ? Array.from(String(input.patchText).matchAll(PATCHED_FILE), ([, path]) => path)
    : []
  return [...named, ...patched].flatMap((path) => (typeof path === "string" ? [resolve(directory, path.trim())] : []))
}
