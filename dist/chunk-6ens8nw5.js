// src/support/expiring.ts
import { LRUCache } from "lru-cache";
function expiringMap({ max, ttlMs }) {
  return new LRUCache({ max, ttl: ttlMs, ttlResolution: 0 });
}

export { expiringMap };
