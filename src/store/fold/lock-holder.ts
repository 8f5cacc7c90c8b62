// A lock's name says which process holds it, so that nobody waits for one that has ended.
import { isRunning, thisProcess } from "../../support/process.ts"
import { shortHash } from "../../support/short-hash.ts"
import { uniqueName } from "../files.ts"

const HOLDER = /\.(?<scope>[0-9a-f]{12})-(?<pid>[1-9]\d*)-(?<startTicks>\d*)\.tmp$/

// A scope can be too long for a file's name.
const digest = (scope: string) => shortHash(scope, 12)

export function lockName(): string {
  const { scope, pid, startTicks = "" } = thisProcess()
  return `fold-${uniqueName()}.${digest(scope)}-${pid}-${startTicks}.tmp`
}

/** False when there is no telling: the holder is on another machine, in another container, or an older plugin. */
export function holderHasEnded(lockPath: string): boolean {
  const holder = HOLDER.exec(lockPath)?.groups
  const { scope } = thisProcess()
  if (holder?.scope !== digest(scope)) return false
  return isRunning({ scope, pid: Number(holder.pid), startTicks: holder.startTicks || undefined }) === false
}
