// What we use of the Node modules that start-up does not need. Under Bun, importing one takes up to 4 ms, so each is
// loaded at its first use.
import type * as ChildProcess from "node:child_process"
import type * as Crypto from "node:crypto"
import { createRequire } from "node:module"
import type * as Os from "node:os"
import type * as Url from "node:url"
import type * as Util from "node:util"

function onFirstUse<Module>(name: string): () => Module {
  let loaded: Module | undefined
  return () => loaded ?? (loaded = createRequire(import.meta.url)(name))
}

const childProcess = onFirstUse<typeof ChildProcess>("node:child_process")
const nodeCrypto = onFirstUse<typeof Crypto>("node:crypto")
const os = onFirstUse<typeof Os>("node:os")
const url = onFirstUse<typeof Url>("node:url")
const util = onFirstUse<typeof Util>("node:util")

export const spawn = (program: string, args: string[], options: ChildProcess.SpawnOptions) =>
  childProcess().spawn(program, args, options)

export const spawnSync = (program: string, args: string[], options: ChildProcess.SpawnSyncOptions) =>
  childProcess().spawnSync(program, args, options)

export const sha256 = (text: string, encoding: Crypto.BinaryToTextEncoding) =>
  nodeCrypto().createHash("sha256").update(text).digest(encoding)

export const homedir = () => os().homedir()

export const hostname = () => os().hostname()

/** In seconds. */
export const uptime = () => os().uptime()

export const fileURLToPath = (fileUrl: URL) => url().fileURLToPath(fileUrl.href)

export const inspect = (value: unknown, options: Util.InspectOptions) => util().inspect(value, options)

export const isDeepStrictEqual = (a: unknown, b: unknown) => Object.is(a, b) || util().isDeepStrictEqual(a, b)
