// `companion report` on a large store against a small one: the whole command, under Node.
import { companion, runToEnd } from "../fresh.ts"
import { type Place, within } from "../line.ts"
import { medians } from "../sampling.ts"
import { growingStoreOf } from "../stores.ts"

export async function measure(place: Place) {
  const stores = [await growingStoreOf(300_000, place), await growingStoreOf(30_000, place)]

  async function compare(name: string, withNewCalls: boolean) {
    const contenders = stores.map(({ dbPath, addCalls }) => async () => {
      if (withNewCalls) addCalls()
      return (await runToEnd(companion("report", "--db", dbPath))).ms
    })
    const [ours, baseline] = await medians({ rounds: 7 }, contenders)
    return within(1.5, { name, unit: "ms", ours, baseline, against: "at 30,000" })
  }

  return [
    await compare("`report` at 300,000 rows", false),
    await compare("`report` at 300,000 rows, with 100 calls to fold first", true),
  ]
}
