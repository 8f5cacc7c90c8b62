// The plugin's error boundary. Every callback from a host or a feature runs in it, so our errors never reach the host.
import type { Log } from "./log.ts"

/** Runs `work`. A failure is logged under `name` and yields undefined, which callers read as "change nothing". */
export type Boundary = <Result>(name: string, work: () => Result | Promise<Result>) => Promise<Result | undefined>

export function createBoundary(log: Log): Boundary {
  return async (name, work) => {
    try {
      return await work()
    } catch (error) {
      log.warn(`${name} failed`, error)
      return undefined
    }
  }
}

export interface Feed<Value> {
  on(listener: (value: Value) => void): void
  emit(value: Value): void
}

/**
 * An event emitter in which a listener's error affects neither the other listeners nor the sender. `open` runs once,
 * when the first listener is added.
 */
export function createFeed<Value>(boundary: Boundary, name: string, open?: () => void): Feed<Value> {
  const listeners: ((value: Value) => void)[] = []
  return {
    on(listener) {
      if (listeners.push(listener) === 1) open?.()
    },
    emit(value) {
      for (const listener of listeners) void boundary(name, () => listener(value))
    },
  }
}
