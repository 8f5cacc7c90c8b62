// A bounded map whose entries expire, for per-session state. It starts no timer to purge them.
import { LRUCache } from "lru-cache"

export type ExpiringMap<V extends {}> = LRUCache<string, V>

/** An entry lasts `ttlMs` from its latest `set`. Past `max` entries, the least recently used one goes. */
export function expiringMap<V extends {}>({ max, ttlMs }: { max: number; ttlMs: number }): ExpiringMap<V> {
  // With any other resolution, lru-cache caches the clock behind a timer.
  return new LRUCache<string, V>({ max, ttl: ttlMs, ttlResolution: 0 })
}
