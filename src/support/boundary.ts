// The plugin's error boundary. Every callback from a host or a feature runs in it, so our errors never reach the host.
import type { Log } from "./log.ts"

/** Runs `work`. A failure is logged under `name` and yields undefined, which callers read as "change nothing". */
export type Boundary = <Result>(name: string, work: () => Result | Promise<Result>) => Promise<Result | undefined>

const isThenable = (value: unknown) => typeof value === "object" && value !== null && "then" in value

export function createBoundary(log: Log): Boundary {
  const fail = (name: string, error: unknown) => void log.warn(`${name} failed`, error)
  // Not `async`: it runs hundreds of times in a step, nearly always for work that ends at once.
  return (name, work) => {
    try {
      const result = work()
      return isThenable(result)
        ? Promise.resolve(result).catch((error: unknown) => fail(name, error))
        : Promise.resolve(result)
    } catch (error) {
      return Promise.resolve(fail(name, error))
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
