// Reads commands out of the docs and runs them, so that a test fails when the docs are wrong.
import { readFileSync } from "node:fs"
import { basename, join } from "node:path"
import { CHECKOUT } from "../support/files.ts"
import { run } from "../support/scratch.ts"

const read = (file: string) => readFileSync(join(CHECKOUT, file), "utf8")

/** The text of docs/installing.md under a heading, or under one of that heading's subheadings. */
export function section(heading: string, subheading?: string) {
  const text = under(read("docs/installing.md"), "##", heading)
  return subheading ? under(text, "###", subheading) : text
}

function under(text: string, level: string, heading: string) {
  const found = text.split(`\n${level} `).find((part) => part.startsWith(`${heading}\n`))
  if (!found) throw new Error(`docs/installing.md has no heading "${level} ${heading}"`)
  return found
}

/** The shell block of a section. */
export function commands(heading: string, subheading?: string) {
  const block = section(heading, subheading).match(/```sh\n([^]*?)\n```/)?.[1]
  if (!block) throw new Error(`docs/installing.md has no commands under "${subheading ?? heading}"`)
  return block
}

/** Each distinct line in the docs, or in a message of the product, that gives the git URL to `npm` or `npx`. */
export function linesWithGitUrl(program: "npm" | "npx") {
  const files = ["README.md", "docs/*.md", "src/**/*.{ts,tsx}"].flatMap((glob) => [
    ...new Bun.Glob(glob).scanSync(CHECKOUT),
  ])
  const line = new RegExp(`\\b${program} [^\`"\\n]*git\\+<url>[^\`"\\n]*`, "g")
  return [...new Set(files.flatMap((file) => read(file).match(line) ?? []))]
}

/** Fills in the placeholders, and stops at the first line that fails. */
export function runAsDocumented(lines: string, url: string, place: Parameters<typeof run>[1]) {
  const script = lines.replaceAll("<url>", url).replaceAll("<name>", basename(url, ".git"))
  return run(["sh", "-ec", script], place)
}
