// `companion diff`: what a session has changed, as a patch in git's form.
import { existsSync } from "node:fs"
import { projectPaths, snapshotsFolder } from "../../core/paths.ts"
import { describeFilesDoubt } from "../../report/index.ts"
import { openSnapshotReader, type Work, workOf } from "../../snapshots/index.ts"
import { describeError, spellOut } from "../../support/text.ts"
import { projectFolders } from "../../core/project-folders.ts"
import { print, printsToTerminal, tell } from "../terminal.ts"

export async function run(session: string): Promise<void> {
  const id = session.trim()
  for (const storeDir of projectFolders(projectPaths(process.cwd()))) {
    const folder = snapshotsFolder({ storeDir })
    const work = workOf(folder, id)
    if (work) return printPatch(folder, id, work)
  }
  throw new Error(
    `No snapshots of a session "${id}" are kept. Away mode takes them in a git repository, with telemetry and storeText on, and keeps them for 14 days.`,
  )
}

async function printPatch(folder: string, id: string, work: Work): Promise<void> {
  const { worktree, open, doubt } = work
  // Snapshots hold only what the repository does not.
  if (!existsSync(worktree))
    throw new Error(`${worktree} is gone, and the patch cannot be made without its repository.`)
  const { signal } = new AbortController()
  const parts = open
    ? await (await import("../work-so-far.ts")).partsSoFar(folder, id, work, open.from, signal)
    : work.parts
  if (open) tell("It is at work, or its host stopped. So this ends on the files as they are now, whoever changed them.")
  if (parts.length === 0) return tell("It changed no file.")
  if (doubt) tell(describeFilesDoubt(doubt))
  await openSnapshotReader({ folder, worktree })
    .patch(id, parts, (output) => print(printsToTerminal() ? withoutControls(output) : output), signal)
    .catch((error: unknown) => {
      throw new Error(`The patch is incomplete: ${describeError(error)}`)
    })
}

/** A file may hold escape sequences, which a terminal would obey. */
async function* withoutControls(output: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  for await (const chunk of output)
    yield decoder.decode(chunk, { stream: true }).replace(/[^\P{Cc}\t\n]|\p{Bidi_Control}/gu, spellOut)
}
