// What the page says under a session: why it is as it is, what it said and changed, and its commands.
import type { Report, SessionEntry } from "../model.ts"
import { describeCheck } from "../outcome-words.ts"
import * as words from "../session-words.ts"
import { formatCount } from "../words.ts"
import * as work from "../work-words.ts"
import { type Content, markup } from "./markup.ts"
import { copyable, withShowMore } from "./parts.ts"

const FILES_SHOWN = 4

export const heading = (session: SessionEntry) =>
  markup`<h3><span class="state">${words.labelOf(session)}</span> <bdi>${words.titleOf(session)}</bdi></h3>`

/** `questions` follow its reason. */
export function details(session: SessionEntry, { loops }: Report, questions?: Content): Content {
  const { id, reason, outcome, check, refusals, files } = session
  const loop = words.loopNote(session, loops)
  const summary = work.summaryOf(session)
  // With an outcome, its reason has the check.
  const checked = check && !outcome && !reason.includes("Its check") && describeCheck({ ...check, isBlind: false })
  return [
    markup`<p class="why" dir="auto">${reason} ${checked || ""}</p>`,
    questions,
    refusals.map(({ rule }) => rule !== null && markup`<p>${work.RULE_ADVICE}</p>${copyable("The rule", rule)}`),
    loop && markup`<p class="loop">${loop}</p>`,
    summary && markup`<p class="said">It said: <q dir="auto">${summary}</q></p>`,
    fileList(session),
    markup`<p>${words.sessionFacts(session).join(" · ")}</p>`,
    copyable("The command that opens it", session.command),
    files.length > 0 && copyable("The command that shows its changes", work.diffCommand(id)),
  ]
}

function fileList(session: SessionEntry): Content {
  const { files, omittedFiles, filesDoubt } = session
  if (files.length === 0) return false
  const row = (file: (typeof files)[number]) =>
    markup`<li><bdi>${file.path}</bdi> <small>${work.describeLines(file)}</small></li>`
  return markup`<p>${work.countFiles(session)}${omittedFiles > 0 && `, of which ${formatCount(files.length)} are listed`}.
    ${filesDoubt !== null && work.describeFilesDoubt(filesDoubt)}</p>
    ${withShowMore(files, (some) => markup`<ul class="files">${some.map(row)}</ul>`, FILES_SHOWN)}`
}
