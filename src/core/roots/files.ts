// The saved records of a project. Where a record lies says who holds it, so one rename takes it, and only one process
// can win that.
//
//   sessions/<session>.json                   at rest, and held by nobody
//   sessions/held/<instance>/<session>.json   held by that instance of the plugin
//   sessions/held/<instance>/holder           its process and its folder
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import * as v from "valibot"
import { isRunning, ProcessId, thisProcess } from "../../support/process.ts"
import { redact } from "../../support/redact.ts"
import { shorten } from "../../support/text.ts"
import { writeWhole } from "../../support/whole-file.ts"
import { WEEK_MS } from "../../support/time.ts"
import { RECORD_VERSION, RootRecord } from "./record.ts"

const MAX_TEXT_CHARS = 10_000
const MAX_BYTES = 4_000_000
/** Where a process cannot be checked, as after a reboot, its lease ends after this long with no sign of life. */
const SILENT_HOLDER_MS = 60_000
const HOLDER = "holder"
const ENDING = ".json"
/** A host's ids need no encoding. */
const RECORD_NAME = /^([\w-]+)\.json$/
const INSTANCE_ID = /^[\da-f-]{36}$/
/** These hold a session's own words. */
const TEXT_FIELDS = new Set(["title", "header", "question", "detail"])

const Holder = v.object({
  host: v.string(),
  directory: v.string(),
  /** Absent once the instance has been unloaded. */
  process: v.optional(ProcessId),
  hasWork: v.boolean(),
})

interface Input extends Pick<v.InferOutput<typeof Holder>, "host" | "directory"> {
  folder: string
  instanceId: string
  /** Otherwise no title, question or path is saved. */
  savesText: boolean
  tellUser(problem: string): void
}

export function openRecordFiles({ folder, instanceId, host, directory, savesText, tellUser }: Input) {
  const heldFolder = join(folder, "held")
  const own = join(heldFolder, instanceId)
  const fileIn = (place: string, id: string) => join(place, encodeURIComponent(id) + ENDING)
  const others = () =>
    namesIn(heldFolder).flatMap((name) => (name !== instanceId && INSTANCE_ID.test(name) ? join(heldFolder, name) : []))
  const state = { hasWork: false, isUnloaded: false }

  function writeHolder(): void {
    const process = state.isUnloaded ? undefined : thisProcess()
    writeWhole(join(own, HOLDER), JSON.stringify({ host, directory, process, hasWork: state.hasWork }))
  }
  const ensureHolder = () => existsSync(join(own, HOLDER)) || writeHolder()

  function read(id: string): RootRecord | undefined {
    const file = fileIn(own, id)
    const content = readJson(file)
    const { success, output } = v.safeParse(RootRecord, content)
    if (success && output.id === id) return output
    const kept = `${fileIn(folder, id)}.unreadable`
    const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) }), content)
    renameSync(file, kept)
    tellUser(
      `The saved record of session ${id} ${isNewer ? "is from a newer version of the plugin" : "is damaged"}, so any resume that it planned is dropped, and its cost counts from 0. It is kept as ${kept}.`,
    )
    return undefined
  }

  function replacer(this: { header?: string }, key: string, value: unknown) {
    if (key === "quoted") return undefined
    if (key === "weakened" && Array.isArray(value) && !savesText) return value.map(() => "")
    if (!TEXT_FIELDS.has(key) || typeof value !== "string") return value
    return savesText ? shorten(redact(value, this.header), MAX_TEXT_CHARS) : ""
  }

  return {
    /** Takes a record from its resting place, or with `fromAnyone` from whoever holds it. */
    take(id: string, fromAnyone: boolean): RootRecord | undefined {
      for (const place of [own, folder, ...(fromAnyone ? others() : [])]) {
        if (!existsSync(fileIn(place, id))) continue
        ensureHolder()
        if (moved(fileIn(place, id), fileIn(own, id))) return read(id)
      }
      return undefined
    },

    isTakenByAnother: (id: string) =>
      !existsSync(fileIn(own, id)) && [folder, ...others()].some((place) => existsSync(fileIn(place, id))),

    save(record: RootRecord): void {
      ensureHolder()
      // A plan must outlast a power cut. For a cost, waiting for the disk at each step is not worth it.
      writeWhole(fileIn(own, record.id), JSON.stringify(record, replacer), record.sinceMessage.plan !== undefined)
    },

    release: (id: string) => renameSync(fileIn(own, id), fileIn(folder, id)),

    remove: (id: string) => [own, folder].forEach((place) => rmSync(fileIn(place, id), { force: true })),

    /** The folders of the other instances. Also renews our own lease. */
    otherHolders(): string[] {
      if (existsSync(join(own, HOLDER))) utimesSync(join(own, HOLDER), new Date(), new Date())
      return others()
    },

    /** Takes what an ended instance of this host has left in this directory, if `mayAdopt`. Others' go after a week. */
    takeOver(place: string, mayAdopt: boolean): { instanceId: string; hadWork: boolean; ids: string[] } | undefined {
      const holder = readJson(join(place, HOLDER))
      const seenAt = modifiedAt(join(place, HOLDER)) ?? modifiedAt(place) ?? Date.now()
      // Without its holder, there is no telling whose sessions they are. The host says if they are not its own.
      const known = v.is(Holder, holder) ? holder : undefined
      if (known ? !hasEnded(known.process, seenAt) : Date.now() - seenAt < SILENT_HOLDER_MS) return undefined
      const isOurs = mayAdopt && (!known || (known.host === host && known.directory === directory))
      if (!isOurs && Date.now() - seenAt < WEEK_MS) return undefined
      const ids = isOurs ? namesIn(place).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? []) : []
      if (ids.length > 0) ensureHolder()
      const taken = ids.filter((id) => moved(fileIn(place, id), fileIn(own, id)))
      rmSync(place, { recursive: true, force: true })
      return { instanceId: basename(place), hadWork: isOurs && known?.hasWork !== false, ids: taken }
    },

    /** Notes a change of ours for whoever takes over. */
    note(change: Partial<typeof state>): void {
      Object.assign(state, change)
      if (state.isUnloaded && !state.hasWork && namesIn(own).length <= 1) rmSync(own, { recursive: true, force: true })
      else writeHolder()
    },

    dropOld(): void {
      for (const file of namesIn(folder).flatMap((name) => (name.includes(ENDING) ? join(folder, name) : [])))
        if (Date.now() - (modifiedAt(file) ?? Infinity) > WEEK_MS) rmSync(file, { force: true })
    },
  }
}

function hasEnded(process: ProcessId | undefined, seenAt: number): boolean {
  if (!process) return true
  return Date.now() - seenAt < SILENT_HOLDER_MS ? isRunning(process) === false : isRunning(process, seenAt) !== true
}

/** False if another process was quicker. */
function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to)
    return true
  } catch (error) {
    if (existsSync(from) && existsSync(dirname(to))) throw error
    return false
  }
}

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : [])

const modifiedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs

/** Undefined for anything but a file of JSON. Reading a pipe would block the host. */
function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), readFileSync(file, "utf8"))
  return parsed.success ? parsed.output : undefined
}

export type RecordFiles = ReturnType<typeof openRecordFiles>
