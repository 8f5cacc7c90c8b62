// The store's public interface: other code imports only from here. All SQL is in this folder.
// Inside a host use `openStore`, which keeps sql.js in a Worker. The command uses `openDirectStore`, which does not.
export { type DirectStore, openDirectStore } from "./direct-store.ts"
export { prometheusLines } from "./export/prometheus.ts"
export type { StoreHealth } from "./health.ts"
export { type EventOf, HEARTBEAT_MS, SILENCE_MS } from "./journal/events.ts"
export { type Journal, JOURNAL_BYTES } from "./journal/journal.ts"
export { describeSetAside, StoreProblem } from "./problems.ts"
export { earlierStores, type KnownStore, knownStores, registerStore } from "./registry.ts"
export { statsOf } from "./stats.ts"
export { openStore, type Reading, type Store } from "./store.ts"
export { toStoredReason } from "./stored-reason.ts"
export { usableDbPath } from "./usable-path.ts"
export type { Summary } from "./summary.ts"
