// What the scenarios of notifications share.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { type Host, question, until } from "./index.ts"
import { writeFiles } from "./support/files.ts"

/** Longer than a burst is gathered for. */
export const NOTHING_IS_SENT_MS = 4000

export const held = (text: string) =>
  question({ question: text, options: ["Drop (Recommended)", "Keep"], stakes: "destructive" })

/** For the projects that are opened from now on. The host must be private. */
export const setGlobal = ({ home }: Host, notifications: object) =>
  writeFiles(home, { ".config/opencode/companion.json": { notifications } })

/** A command that keeps what it is sent in a file. */
export function inbox(folder: string) {
  const file = join(folder, "inbox.jsonl")
  const all = () =>
    (existsSync(file) ? readFileSync(file, "utf8") : "").match(/.+\n/g)?.map((line) => JSON.parse(line)) ?? []
  return {
    command: ["sh", "-c", 'cat >> "$0"', file],
    all,
    /** Waits for a message that holds this text. */
    message: (text: string) =>
      until(
        () => all().find(({ message }) => message.includes(text)),
        () => `"${text}" among ${JSON.stringify(all())}`,
      ),
  }
}
