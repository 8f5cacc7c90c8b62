// After `opencode reload`, V2 keeps the old instance beside the new one until its steps end, and both get the same events.

/** Global, since the two may be different copies of this code. */
const INSTANCES = Symbol.for("companion.instances")
const shared: typeof globalThis & { [INSTANCES]?: Map<string, AbortController> } = globalThis

/** The signal aborts when a newer instance starts in this directory. */
export function replaceInstance(directory: string, shutdown: AbortSignal): AbortSignal {
  const instances = (shared[INSTANCES] ??= new Map())
  const own = new AbortController()
  instances.get(directory)?.abort()
  instances.set(directory, own)
  shutdown.addEventListener("abort", () => instances.get(directory) === own && instances.delete(directory))
  return own.signal
}
