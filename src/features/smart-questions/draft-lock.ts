// Checks for a draft lock: a file that another client creates while someone writes an answer. We never write it.
import { lstatSync } from "node:fs"
import { join, resolve } from "node:path"
import type { SmartQuestionsContext } from "./context.ts"

/** Synchronous, so that nothing can happen between this check and the reply. */
export function draftLocked({ paths, settings }: SmartQuestionsContext, questionId: string): boolean {
  const { olderConfigDir } = settings
  // A client may treat the working directory as the project root, so both folders are checked.
  const folders = settings.configDir
    ? [resolve(paths.root, settings.configDir)]
    : [join(paths.root, ".opencode"), join(paths.directory, ".opencode"), ...(olderConfigDir ? [olderConfigDir] : [])]
  return folders.some((folder) => mayExist(join(folder, `.sq-draft-${encodeURIComponent(questionId)}`)))
}

function mayExist(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined
  } catch {
    // A folder that cannot be read may hold a lock.
    return true
  }
}
