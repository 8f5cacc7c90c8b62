// Says in one line why the store cannot be written, and how to fix it.
import type { KnownStore } from "./registry.ts"
import { errorCode } from "../support/text.ts"

/** Its message is written for the user. */
export class StoreProblem extends Error {}

const FULL = "the disk is full or a quota was reached. Free some space"
const READ_ONLY = "it is not writable. Check the folder's permissions, or set dbPath"
const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EROFS: READ_ONLY,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  ENOTDIR: "part of that path is a file. Set dbPath to another place",
}

/** The same cause gives the same text for any of the store's files, so the user is told only once. */
export function describeStoreError(error: unknown, dbPath: string): string {
  if (error instanceof StoreProblem) return error.message
  const code = errorCode(error)
  const cause = code ? (CAUSES[code] ?? code) : error instanceof Error ? error.message : String(error)
  return `Telemetry cannot be stored at ${dbPath}: ${cause}.`
}

export const describeSetAside = (dbPath: string, copy: string) =>
  `${dbPath} was corrupt, so a new one was started. It is kept as ${copy}.`

export const describeLeftOut = ({ project, label, dbPath }: KnownStore, cause: string) =>
  `${project ?? label} is left out, since its store ${dbPath} cannot be read: ${cause}`
