import {
  describeLeftOut,
  storeAt
} from "./cli-ev0a4k4j.js";
import {
  readSetup,
  progress
} from "./cli-b5f3re32.js";
import {
  knownStores
} from "./cli-av3p7p5c.js";
import {
  describeError
} from "./cli-cf40ap1k.js";

// src/cli/all-stores.ts
import { basename } from "node:path";
async function readAllStores(read) {
  const { paths, loaded } = readSetup();
  const warnings = [];
  const here = { dbPath: loaded.config.adaptiveTelemetry.dbPath, label: basename(paths.storeDir) };
  const stores = [...knownStores(paths.dataDir, (warning) => warnings.push(warning)), here];
  const results = [];
  const done = new Set;
  for (const { dbPath, label, project } of stores) {
    const store = storeAt(dbPath);
    if (!store.exists() || done.has(store.realPath()))
      continue;
    done.add(store.realPath());
    progress(`Reading store ${done.size}...`);
    try {
      results.push(await read(store, label));
      if (project && !readSetup(project).loaded.config.adaptiveTelemetry.enabled)
        warnings.push(`Telemetry is off in ${project}, so whatever happened there since it was switched off is missing.`);
    } catch (error) {
      warnings.push(describeLeftOut({ project, label, dbPath }, describeError(error)));
    }
  }
  progress("");
  return { results, warnings };
}

export { readAllStores };
