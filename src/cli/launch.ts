#!/usr/bin/env node
// Starts the command. Compiling it takes longer than a short subcommand's work, so the compiled code is kept in the
// user's cache folder. `module.enableCompileCache` does this from Node 22 on, but we also run on Node 20.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { Script } from "node:vm"
import { commandCacheFolder } from "../core/paths.ts"
import { BUILD } from "../support/build.ts"
import { writeWhole } from "../support/whole-file.ts"

const program = join(__dirname, "cli-main.cjs")
// V8 compiles a function at its first call, so each subcommand has a file of its own, such as `code-queue-add`.
const words = process.argv.slice(2, 4).filter((word) => /^[a-z]+$/.test(word))
const cacheFile = () => join(commandCacheFolder(process.env), ["code", ...words].join("-"))
/** Begins the file. V8 itself would accept code that was compiled from any source of the same length. */
const stamp = Buffer.from(JSON.stringify([BUILD, process.arch, process.versions]))

/** The command works without its cache, as on a full disk or with no home folder. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

// V8 crashes on damaged code. So the file holds everything twice, which is quicker to check than any checksum.
function readCode(): Buffer | undefined {
  const saved = readFileSync(cacheFile())
  const [copy, other] = [saved.subarray(0, saved.length / 2), saved.subarray(saved.length / 2)]
  return copy.equals(other) && copy.subarray(0, stamp.length).equals(stamp) ? copy.subarray(stamp.length) : undefined
}

function saveCode(exitCode: number): void {
  if (exitCode !== 0) return
  const copy = [stamp, script.createCachedData()]
  ifPossible(() => writeWhole(cacheFile(), Buffer.concat([...copy, ...copy])))
}

const script = new Script(readFileSync(program, "utf8"), { filename: program, cachedData: ifPossible(readCode) })
// A run that only prints the help compiles little of its subcommand.
const isHelp = process.argv.some((word) => /^(?:help|--help|-h)$/.test(word))
if (script.cachedDataRejected !== false && !isHelp) process.on("exit", saveCode)

/** Code from the cache cannot use `import()` itself. A subcommand that needs it is a long one, and gains nothing. */
function importFile(file: string): Promise<unknown> {
  process.off("exit", saveCode)
  return import(file)
}

script.runInThisContext()(require, program, importFile)
