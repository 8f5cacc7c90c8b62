// Git folders of our own, which have none of the project's hooks, filters or drivers.
import { existsSync, mkdirSync, readFileSync } from "node:fs"
import { delimiter, join } from "node:path"
import { writeWhole } from "../support/whole-file.ts"
import { type Git, gitIn, NO_FILE } from "./git.ts"
import { objectsOf } from "./owners.ts"
import type { Project } from "./project.ts"

export const OUR_SETTINGS = [
  "core.sharedRepository=0600",
  "core.safecrlf=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.looseCompression=1",
  // These would leave out files with certain names, to protect a checkout. We make none.
  "core.protectNTFS=false",
  "core.protectHFS=false",
]

/** Also mends one that a kill or a power cut has left unfinished. */
export function makeGitFolder(gitDir: string, format: string): void {
  for (const name of ["refs", "info", "objects"]) mkdirSync(join(gitDir, name), { recursive: true, mode: 0o700 })
  const files = {
    HEAD: "ref: refs/heads/none",
    config: `[core]\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${format}`,
  }
  for (const [name, content] of Object.entries(files)) {
    const file = join(gitDir, name)
    if (!existsSync(file) || readFileSync(file, "utf8") !== `${content}\n`) writeWhole(file, content)
  }
}

/**
 * Sees the objects of the owner and of the project, and no working tree. All calls share its folder: it takes no lock
 * there, and writes only the draft of a pack.
 */
export function readerOf(home: string, project: Pick<Project, "format" | "commonDir">, signal: AbortSignal): Git {
  const gitDir = join(home, `reader-${project.format}`)
  makeGitFolder(gitDir, project.format)
  const sources = [objectsOf(home, project), join(project.commonDir, "objects")].map((each) => JSON.stringify(each))
  const variables = { GIT_DIR: gitDir, GIT_ALTERNATE_OBJECT_DIRECTORIES: sources.join(delimiter) }
  return gitIn(gitDir, variables, signal, [...OUR_SETTINGS, "core.longpaths=true", `core.attributesFile=${NO_FILE}`])
}
