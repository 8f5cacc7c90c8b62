import {
  FOLDER_MODE,
  ifPresent,
  bestEffort,
  namesIn2,
  writeAtomically
} from "./cli-ev0a4k4j.js";
import {
  parseJson,
  object,
  string,
  parse,
  pipe,
  shortHash
} from "./cli-cf40ap1k.js";

// src/store/registry.ts
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
var FOLDER = "projects";
var DEFAULT_FILE = "telemetry.db";
var Entry = pipe(string(), parseJson(), object({ dbPath: string(), project: string(), label: string(), folderId: string() }));
function folderIdOf(folder) {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.birthtimeMs}` : "";
}
function registerStore({ mainRoot, dataDir, storeDir }, dbPath) {
  const label = basename(storeDir);
  const file = join(dataDir, FOLDER, `${label}-${shortHash(dbPath, 8)}.json`);
  const text = `${JSON.stringify({ dbPath, project: mainRoot, label, folderId: folderIdOf(mainRoot) })}
`;
  if (ifPresent(() => readFileSync(file, "utf8")) === text)
    return;
  mkdirSync(dirname(file), { recursive: true, mode: FOLDER_MODE });
  writeAtomically(file, text);
}
var exists = (dbPath) => existsSync(dbPath) || existsSync(`${dbPath}.d`);
function knownStores(dataDir, warn) {
  const entries = namesIn2(join(dataDir, FOLDER)).filter((name) => name.endsWith(".json"));
  const registered = entries.toSorted().flatMap((name) => {
    const file = join(dataDir, FOLDER, name);
    let entry;
    bestEffort(() => entry = parse(Entry, readFileSync(file, "utf8")));
    if (!entry)
      warn(`${file} cannot be read, so the store that it names may be left out.`);
    else if (exists(entry.dbPath))
      return [entry];
    else if (existsSync(entry.project) && dirname(dirname(entry.dbPath)) !== dataDir)
      warn(`${entry.dbPath}, the store of ${entry.project}, is missing. If it is gone for good, delete ${file}.`);
    return [];
  });
  const inDataFolder = namesIn2(dataDir).toSorted().map((label) => ({ label, dbPath: join(dataDir, label, DEFAULT_FILE) }));
  return [
    ...registered,
    ...inDataFolder.filter(({ dbPath }) => exists(dbPath) && !registered.some((entry) => entry.dbPath === dbPath))
  ];
}
function earlierStores({ mainRoot, dataDir, storeDir }) {
  const others = knownStores(dataDir, () => {}).filter(({ label }) => label !== basename(storeDir));
  const folderId = folderIdOf(mainRoot);
  return {
    same: others.filter((store) => store.folderId === folderId),
    possible: others.filter(({ project }) => !(project && existsSync(project)))
  };
}

export { registerStore, knownStores, earlierStores };
