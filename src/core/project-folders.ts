// Every project's folder in the data folder.
import { join } from "node:path"
import { namesIn } from "../support/small-files.ts"
import type { ProjectPaths } from "./paths.ts"

/** This project's comes first, and the others are listed only if that is not enough. */
export function* projectFolders({ dataDir, storeDir }: ProjectPaths): Generator<string> {
  yield storeDir
  for (const name of namesIn(dataDir))
    if (/-[\da-f]{12}$/.test(name) && join(dataDir, name) !== storeDir) yield join(dataDir, name)
}
