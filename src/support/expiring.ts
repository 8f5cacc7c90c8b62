// A bounded map whose entries expire, for per-session state. It starts no timer to purge them.
// Not lru-cache: every tool call adds and deletes an entry, and that library wipes all its slots when it empties.

interface Limits {
  max: number
  ttlMs: number
}

/** An entry lasts `ttlMs` from its latest `set`. Past `max` entries, the least recently used one goes. */
export const expiringMap = <Value extends {}>(limits: Limits) => new ExpiringMap<Value>(limits)

class ExpiringMap<Value extends {}> {
  /** Least recently used first: a Map keeps the order of insertion. */
  private readonly entries = new Map<string, { value: Value; expiresAt: number }>()

  constructor(private readonly limits: Limits) {}

  /** May count entries that have expired. */
  get size(): number {
    return this.entries.size
  }

  get(key: string): Value | undefined {
    const entry = this.entries.get(key)
    if (!entry) return undefined
    this.entries.delete(key)
    if (entry.expiresAt < performance.now()) return undefined
    this.entries.set(key, entry)
    return entry.value
  }

  /** Like `get`, but it does not count as a use. */
  peek(key: string): Value | undefined {
    const entry = this.entries.get(key)
    return entry && entry.expiresAt >= performance.now() ? entry.value : undefined
  }

  has(key: string): boolean {
    return this.peek(key) !== undefined
  }

  set(key: string, value: Value): this {
    this.entries.delete(key)
    this.entries.set(key, { value, expiresAt: performance.now() + this.limits.ttlMs })
    if (this.entries.size > this.limits.max) this.entries.delete(this.entries.keys().next().value!)
    return this
  }

  delete(key: string): boolean {
    return this.entries.delete(key)
  }

  clear(): void {
    this.entries.clear()
  }

  /** Most recently used first. */
  *[Symbol.iterator](): Generator<[string, Value]> {
    for (const [key, { value }] of [...this.entries].toReversed()) if (this.has(key)) yield [key, value]
  }

  values(): Value[] {
    return Array.from(this, ([, value]) => value)
  }
}
