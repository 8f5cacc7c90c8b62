/** Paths are relative to the repository's root, with "/". Content is undefined where the file is absent. */
export interface Change {
  path: string
  /** For a rename that git found. */
  oldPath?: string
  before: string | undefined
  after: string | undefined
}

export type Read = (path: string) => Promise<string | undefined>

/** The items that have no partner among the others. Each of those is a partner only once. */
export function without<T>(items: T[], others: T[], key: (item: T) => string = String): T[] {
  if (items.length === 0 || others.length === 0) return items
  const partners = groupBy(others, key)
  return items.filter((item) => partners.get(key(item))?.pop() === undefined)
}

export function groupBy<T>(items: T[], key: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    const name = key(item)
    if (!groups.get(name)?.push(item)) groups.set(name, [item])
  }
  return groups
}
