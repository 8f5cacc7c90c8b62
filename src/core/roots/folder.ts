// Where the saved records of a project lie. The place says who holds a record, so one rename takes it, and only one
// process can win that.
//
//   sessions/<session>.json                   at rest, and held by nobody
//   sessions/held/<instance>/<session>.json   held by that instance of the plugin
//   sessions/held/<instance>/holder           its process and its folder
//   sessions/dismissed/<session>.json         when a person dismissed its needs, until the record has heard of that
//   sessions/sent/<digest>                    a message of the user's that must not be sent twice
import { existsSync } from "node:fs"
import { join } from "node:path"
import { namesIn } from "../../support/small-files.ts"
import { writeWhole } from "../../support/whole-file.ts"

const INSTANCE_ID = /^[\da-f-]{36}$/

export const ENDING = ".json"

export const fileIn = (place: string, id: string) => join(place, encodeURIComponent(id) + ENDING)

export const holdersIn = (folder: string) =>
  namesIn(join(folder, "held")).flatMap((name) => (INSTANCE_ID.test(name) ? join(folder, "held", name) : []))

export const hasRecord = (folder: string, id: string) =>
  [folder, ...holdersIn(folder)].some((place) => existsSync(fileIn(place, id)))

export const dismissalsIn = (folder: string) => join(folder, "dismissed")
export const sentIn = (folder: string) => join(folder, "sent")

/** Any process may do this, whoever holds the record. */
export const leaveDismissal = (folder: string, id: string, at: number) =>
  writeWhole(fileIn(dismissalsIn(folder), id), JSON.stringify(at))
