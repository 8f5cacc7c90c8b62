// The manual stays short, and its links lead somewhere.
import { expect, test } from "bun:test"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { CHECKOUT } from "../sandbox/support/files.ts"

const MAX_WORDS = 14_000

const MANUAL = [
  "README.md",
  ...readdirSync(join(CHECKOUT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
]
const read = (page) => readFileSync(join(CHECKOUT, page), "utf8")
const outsideCode = (page) => read(page).replace(/^```[^]*?^```/gm, "")

/** As GitHub makes them. */
const anchorsOf = (page) =>
  (outsideCode(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  )

test(`the manual has under ${MAX_WORDS} words, apart from the generated reference`, () => {
  const text = MANUAL.map((page) => read(page).replace(/<!-- generated[^]*?<!-- end -->/g, "")).join("\n")
  expect(text.match(/\S+/g).length).toBeLessThan(MAX_WORDS)
})

test.each([...MANUAL, "CHANGELOG.md", "sandbox/README.md"])("every link in %s leads somewhere", (page) => {
  const links = outsideCode(page).match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? []
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#")
    const target = path ? join(dirname(page), path) : page
    return !existsSync(join(CHECKOUT, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken).toEqual([])
})
