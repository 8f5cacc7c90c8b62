// The names of models, and the all-time `stats` and `trends`, over any number of stores.
import type { Facts, GroupTrend, ModelId, Stats } from "../facts.ts"
import { grouped, sum } from "./sums.ts"

export type ModelNamer = (model: ModelId) => string

/** A model goes by its id. Only when two providers offer the same id does it go by "provider/id". */
export function modelNamer(models: Facts["models"]): ModelNamer {
  const providersOf = new Map<string, Set<string>>()
  for (const [provider, model] of models)
    if (provider) providersOf.set(model, new Set(providersOf.get(model)).add(provider))
  return ({ provider, model }) => (provider && (providersOf.get(model)?.size ?? 0) > 1 ? `${provider}/${model}` : model)
}

const inHundredths = (share: number) => Math.round(share * 100) / 100

export function addStats(stores: Facts[]): Stats {
  const all = stores.map(({ stats }) => stats)
  const totalRecords = sum(all, (stats) => stats.totalRecords)
  function counts(field: "recordsByAgent" | "recordsByTool") {
    const totals = grouped(
      all.flatMap((stats) => Object.entries(stats[field])),
      ([name]) => ({ name }),
      (rows) => ({ count: sum(rows, ([, count]) => count) }),
    )
    return Object.fromEntries(totals.toSorted((a, b) => b.count - a.count).map(({ name, count }) => [name, count]))
  }
  const bands = ["high", "medium", "low"].map((band) => [
    band,
    sum(all, (stats) => stats.recordsByConfidence[band] ?? 0),
  ])
  return {
    totalRecords,
    avgConfidence: totalRecords === 0 ? 0 : inHundredths(sum(all, (stats) => stats.confidenceSum) / totalRecords),
    recordsByConfidence: Object.fromEntries(bands),
    recordsByAgent: counts("recordsByAgent"),
    recordsByTool: counts("recordsByTool"),
  }
}

export function addTrends(stores: Facts[]): Facts["trends"] {
  const nameOf = modelNamer(stores.flatMap(({ models }) => models))
  // A store knows only its own providers, so its name for a model may be too short.
  const modelTrends = stores.flatMap(({ models, trends }) => {
    const ownName = modelNamer(models)
    const names = new Map(
      models.toSorted().map(([provider, model]) => [ownName({ provider, model }), nameOf({ provider, model })]),
    )
    return trends.model.map((trend) => ({ ...trend, group: names.get(trend.group) ?? trend.group }))
  })
  return {
    agent: addGroups(stores.flatMap(({ trends }) => trends.agent)),
    tool: addGroups(stores.flatMap(({ trends }) => trends.tool)),
    model: addGroups(modelTrends),
  }
}

function addGroups(trends: GroupTrend[]): GroupTrend[] {
  const totals = grouped(
    trends,
    ({ group }) => ({ group }),
    (rows) => {
      const [count, sampleSize] = [sum(rows, (row) => row.count), sum(rows, (row) => row.sampleSize)]
      const [trend = "flat", ...others] = new Set(rows.map((row) => row.trend).filter((each) => each !== "flat"))
      return {
        avgConfidence: inHundredths(sum(rows, (row) => row.avgConfidence * row.count) / count),
        count,
        // Getting worse in one project is not made up for by getting better in another.
        trend: others.length > 0 ? ("down" as const) : trend,
        successRate:
          sampleSize === 0
            ? null
            : inHundredths(sum(rows, (row) => (row.successRate ?? 0) * row.sampleSize) / sampleSize),
        sampleSize,
      } satisfies Omit<GroupTrend, "group">
    },
  )
  return totals.toSorted((a, b) => b.count - a.count)
}
