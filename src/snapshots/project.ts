// All that git is asked inside the project's own repository. None of it reads the index, which can run the project's
// programs and touch its files.
import { join } from "node:path"
import { describeError } from "../support/text.ts"
import { type Git, gitIn, NoRepository, splitAtNul, textOf } from "./git.ts"

/** The settings that say what a file's content is and whether it counts. None names a program. */
const SETTINGS =
  "^core\\.(excludesfile|attributesfile|autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|sparsecheckout|longpaths)$"

export interface Project {
  root: string
  gitDir: string
  /** What linked worktrees share. */
  commonDir: string
  /** `sha1` or `sha256`. */
  format: string
  /** Each as `name=value`, or a name alone. The last of a name counts. */
  settings: string[]
  git: Git
}

export async function openProject(root: string, signal: AbortSignal): Promise<Project> {
  const git = gitIn(root, { GIT_DIR: join(root, ".git"), GIT_WORK_TREE: root }, signal)
  const { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } = process.env
  const askSettings = ["config", "-z", "--get-regexp", SETTINGS]
  const [places, settings] = await Promise.all([
    git(["rev-parse", "--show-object-format", "--path-format=absolute", "--git-dir", "--git-common-dir"]),
    git(askSettings, { env: { GIT_CONFIG_GLOBAL, GIT_CONFIG_NOSYSTEM } })
      // The user's own file may be broken. Git also fails when nothing is set.
      .catch(() => git(askSettings))
      .catch(() => ""),
  ]).catch((error: unknown) => {
    const isOutside = /not a git repository|invalid gitfile|cannot change to/.test(describeError(error))
    throw isOutside ? new NoRepository("the folder is not in a git repository") : error
  })
  // A folder's name may hold a line break.
  const [format = "", gitDir = "", commonDir = ""] = textOf(places.slice(0, -1)).split(/\n(?=(?:\w:)?\/)/)
  const named = splitAtNul(textOf(settings)).map((setting) => setting.replace("\n", "="))
  return { root, gitDir, commonDir, format, settings: named, git }
}

/** Newest first. Empty on an unborn branch. */
async function commits({ git }: Project, ...which: string[]) {
  const log = ["log", "--no-show-signature", "--ignore-missing", "--date=unix", "--format=%H %T %gd", ...which, "--"]
  return Array.from((await git(log)).matchAll(/^(\w+) (\w+) (?:.*\{(\d+)\})?$/gm), ([, id = "", tree = "", at]) => ({
    id,
    tree,
    checkedOutAt: Number(at) * 1000,
  }))
}

export const headOf = async (project: Project) => (await commits(project, "-1", "HEAD"))[0]

export async function commitAt(project: Project, time: number) {
  const reflog = await commits(project, "--walk-reflogs", "HEAD")
  const before = `--before=@${Math.floor(time / 1000)} +0000`
  return (
    reflog.find(({ checkedOutAt }) => checkedOutAt <= time) ??
    (await commits(project, "-1", "--first-parent", before, reflog.at(-1)?.id ?? "HEAD"))[0]
  )
}
