// A model goes by its id. Only when two providers offer the same id does it go by "provider/id".
import type { Database } from "sql.js"

/** Gives every provider and model in the store, and a model's name as SQL for a row with `provider` and `model`. */
export function readModels(db: Database) {
  db.run(`
    DROP TABLE IF EXISTS temp.models;
    CREATE TEMP TABLE models AS SELECT provider, model FROM all_time_calls UNION SELECT provider, model FROM daily_steps
    UNION SELECT provider, model FROM daily_activity`)
  // An imported row has no provider.
  const shared = "SELECT model FROM models WHERE provider != '' GROUP BY 1 HAVING count(*) > 1"
  const rows = db.exec("SELECT * FROM models")[0]?.values ?? []
  return {
    models: rows.map(([provider, model]): [string, string] => [String(provider), String(model)]),
    nameSql: `iif(provider != '' AND model IN (${shared}), provider || '/' || model, model)`,
  }
}
