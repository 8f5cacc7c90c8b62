// Saves, takes and releases the records of a project, which lie as `folder.ts` says.
import { existsSync, renameSync, rmSync, utimesSync } from "node:fs"
import { basename, join } from "node:path"
import * as v from "valibot"
import { isRunning, ProcessId, thisProcess } from "../../support/process.ts"
import { modifiedAt, moved, namesIn, readJson } from "../../support/small-files.ts"
import { WEEK_MS } from "../../support/time.ts"
import { writeWhole } from "../../support/whole-file.ts"
import { dismissalsIn, ENDING, fileIn, hasRecord, holdersIn, sentIn } from "./folder.ts"
import { savedText, toSaved } from "./kept-question.ts"
import { isAtWork, RECORD_VERSION, RootRecord } from "./record.ts"

/** Where a process cannot be checked, as after a reboot, its lease ends after this long with no sign of life. */
const SILENT_HOLDER_MS = 60_000
const HOLDER = "holder"
/** A host's ids need no encoding. */
const RECORD_NAME = /^([\w-]+)\.json$/

/** These hold a session's own words. */
const TEXT_FIELDS = new Set(["title", "question", "detail"])

const HasUndecided = v.object({ undecided: v.pipe(v.array(v.unknown()), v.nonEmpty()) })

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
  const own = join(folder, "held", instanceId)
  const others = () => holdersIn(folder).filter((place) => place !== own)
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

  function peekIn(place: string, id: string) {
    const { success, output: record } = v.safeParse(RootRecord, readJson(fileIn(place, id)))
    if (!success) return []
    const holder = place === folder ? undefined : readJson(join(place, HOLDER))
    const isAlive = v.is(Holder, holder) && !hasEnded(holder.process, modifiedAt(join(place, HOLDER)) ?? 0)
    const isWorking = isAlive && isAtWork(record)
    const isAdoptable = v.is(Holder, holder) && holder.host === host && holder.directory === directory
    return [
      { record, isLookedAfter: isAlive || isAdoptable, isWorking, isWorkingElsewhere: isWorking && place !== own },
    ]
  }

  function replacer(key: string, value: unknown) {
    if (key === "quoted") return undefined
    if (key === "weakened" && Array.isArray(value) && !savesText) return value.map(() => "")
    if (key === "subquestions" && Array.isArray(value)) return value.map((each) => toSaved(each, savesText))
    return TEXT_FIELDS.has(key) && typeof value === "string" ? savedText(value, undefined, savesText) : value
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

    /** Reads a record wherever it lies, and takes nothing. One that is released meanwhile is found at the second look. */
    peek: (id: string) => [folder, ...holdersIn(folder), folder].flatMap((place) => peekIn(place, id))[0],

    /** The same for all that are held, or were saved since then. */
    peekSince: (time: number) =>
      [...(time === Infinity ? [] : [folder]), ...holdersIn(folder)].flatMap((place) =>
        idsIn(place).flatMap((id) =>
          place !== folder || (modifiedAt(fileIn(place, id)) ?? 0) >= time ? peekIn(place, id) : [],
        ),
      ),

    dismissedIds: () => idsIn(dismissalsIn(folder)),

    /** When a person dismissed this root's needs. It is told once. */
    takeDismissal(id: string): number | undefined {
      const file = fileIn(dismissalsIn(folder), id)
      const at = readJson(file)
      if (typeof at !== "number") return undefined
      rmSync(file, { force: true })
      return at
    },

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
      const ids = isOurs ? idsIn(place) : []
      // A deferred question stays until a person settles it.
      for (const id of isOurs ? [] : idsIn(place))
        if (v.is(HasUndecided, readJson(fileIn(place, id)))) moved(fileIn(place, id), fileIn(folder, id))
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
      const dropIfOld = (file: string, isWanted = () => false) => {
        if (Date.now() - (modifiedAt(file) ?? Infinity) > WEEK_MS && !isWanted()) rmSync(file, { force: true })
      }
      for (const file of namesIn(folder).flatMap((name) => (name.includes(ENDING) ? join(folder, name) : [])))
        dropIfOld(file, () => v.is(HasUndecided, readJson(file)))
      for (const id of idsIn(dismissalsIn(folder)))
        dropIfOld(fileIn(dismissalsIn(folder), id), () => hasRecord(folder, id))
      for (const name of namesIn(sentIn(folder))) dropIfOld(join(sentIn(folder), name))
    },
  }
}

function hasEnded(process: ProcessId | undefined, seenAt: number): boolean {
  if (!process) return true
  return Date.now() - seenAt < SILENT_HOLDER_MS ? isRunning(process) === false : isRunning(process, seenAt) !== true
}

const idsIn = (place: string) => namesIn(place).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? [])

export type RecordFiles = ReturnType<typeof openRecordFiles>
