// Adding up rows that share a key.
import type { Tally } from "../model.ts"

export const sum = <Item>(items: Item[], amount: (item: Item) => number) =>
  items.reduce((total, item) => total + amount(item), 0)

export const addUp = (tallies: Tally[]): Tally => ({
  calls: sum(tallies, ({ calls }) => calls),
  failures: sum(tallies, ({ failures }) => failures),
  attempts: sum(tallies, ({ attempts }) => attempts),
  failedAttempts: sum(tallies, ({ failedAttempts }) => failedAttempts),
})

/** Makes one result of each group of rows with the same key, in the order of the keys. */
export function grouped<Row, Key extends Record<string, string>, Sums>(
  rows: Row[],
  keyOf: (row: Row) => Key,
  sumsOf: (rows: Row[]) => Sums,
): (Key & Sums)[] {
  const groups = new Map<string, { key: Key; rows: Row[] }>()
  for (const row of rows) {
    const key = keyOf(row)
    const id = Object.values(key).join("\0")
    const group = groups.get(id) ?? { key, rows: [] }
    groups.set(id, group)
    group.rows.push(row)
  }
  return [...groups]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => ({ ...group.key, ...sumsOf(group.rows) }))
}
