// Checks for a draft lock: a file that another client creates while someone writes an answer. We never write it.
import { lstatSync } from "node:fs"
import { join, resolve } from "node:path"
import type { ProjectPaths } from "./paths.ts"

export interface DraftFolders {
  configDir?: string | undefined
  /** Where the older plugin's config file was found. Its clients put their locks beside it. */
  olderConfigDir?: string | undefined
}

/** Synchronous, so that nothing can happen between this check and the reply. */
export function draftLocked(
  paths: ProjectPaths,
  { configDir, olderConfigDir }: DraftFolders,
  questionId: string,
): boolean {
  // A client may treat the working directory as the project root, so both folders are checked.
  const folders = configDir
    ? [resolve(paths.root, configDir)]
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
