// Turns a config file into a syntax tree that keeps repeated keys and line numbers, or says why it cannot.
import { isUtf8 } from "node:buffer"
import { readFileSync, statSync } from "node:fs"
import { getLocation, parseTree, printParseErrorCode, visit, type Node, type ParseErrorCode } from "jsonc-parser"
import { spellOut } from "../support/text.ts"
import { unreadable, type ConfigProblem } from "./problems.ts"

export interface ConfigDocument {
  /** Missing when there is nothing but blanks and comments. */
  root: Node | undefined
  /** The line of each key, by its offset. */
  lines: ReadonlyMap<number, number>
}

const MAX_BYTES = 1024 * 1024
const MAX_KEYS = 1000
const SYNTAX = { allowTrailingComma: true, allowEmptyContent: true }

export function readDocument(file: string): ConfigDocument | ConfigProblem {
  const refuse = (cause: string) => unreadable({ source: file }, cause)
  // Checked before opening: reading a pipe would block the host.
  const stats = statSync(file)
  if (!stats.isFile()) return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file")
  if (stats.size > MAX_BYTES) return refuse("the file is over 1 MB")
  const bytes = readFileSync(file)
  // UTF-16 without a byte-order mark can pass as valid UTF-8, so zero bytes are rejected too.
  if (!isUtf8(bytes) || bytes.includes(0)) return refuse("the file is not UTF-8; save it as UTF-8")
  return parseDocument(file, new TextDecoder().decode(bytes))
}

/** Builds the syntax tree for settings that do not come from a file, and so have no line numbers. */
export function documentOf(value: unknown): ConfigDocument {
  return { root: parseTree(JSON.stringify(value ?? {})), lines: new Map() }
}

function parseDocument(source: string, text: string): ConfigDocument | ConfigProblem {
  const lines = new Map<number, number>()
  let firstError: ConfigProblem | undefined
  visit(
    text,
    {
      onObjectProperty: (_name, offset, _length, line) => void lines.set(offset, line + 1),
      onError(code, offset, length, line, column) {
        if (firstError) return
        // What is out of place there may be a token.
        const mayBeSecret = getLocation(text, offset).path.some((name) => /notification|ntfy|token/i.test(String(name)))
        firstError = unreadable(
          { source, line: line + 1 },
          `not valid JSON: ${inWords(code)} at column ${column + 1}${mayBeSecret && length > 1 ? "" : found(text.slice(offset, offset + length))}`,
        )
      },
    },
    SYNTAX,
  )
  if (firstError) return firstError
  if (lines.size > MAX_KEYS) return unreadable({ source }, `the file has over ${MAX_KEYS} keys`)
  return { root: parseTree(text, [], SYNTAX), lines }
}

/** `CommaExpected` becomes "comma expected". */
function inWords(code: ParseErrorCode): string {
  return printParseErrorCode(code)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase()
}

function found(token: string): string {
  if (token === "") return ", where the file ends"
  // Unusual spaces, as pasted from a web page or a word processor, would be invisible in the message.
  const visible = token.slice(0, 40).replace(/(?! )[\p{Z}\p{C}]/gu, spellOut)
  return `, found ${visible}`
}
