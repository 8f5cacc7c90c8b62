// Each owner has a folder that needs no other owner's, so removing it removes exactly that owner's content.
import { join, resolve } from "node:path"
import { shortHash } from "../support/short-hash.ts"

export const homeIn = (folder: string, owner: string) => resolve(folder, `owner-${shortHash(owner, 16)}`)

/** A nested repository may use another hash than the one around it. */
export const objectsOf = (home: string, { format }: { format: string }) => join(home, `objects-${format}`)
