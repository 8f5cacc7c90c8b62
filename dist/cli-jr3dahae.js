import {
  FOLDER_MODE,
  ifPresent,
  bestEffort,
  namesIn,
  writeAtomically
} from "./cli-219nxg05.js";
import {
  sha256
} from "./cli-4tm5rjkg.js";

// src/store/registry.ts
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
var FOLDER = "projects";
var DEFAULT_FILE = "telemetry.db";
var Entry = v.pipe(v.string(), v.parseJson(), v.object({ dbPath: v.string(), project: v.string(), label: v.string(), folderId: v.string() }));
function folderIdOf(folder) {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.birthtimeMs}` : "";
}
function registerStore({ mainRoot, dataDir, storeDir }, dbPath) {
  const label = basename(storeDir);
  const file = join(dataDir, FOLDER, `${label}-${sha256(dbPath, "hex").slice(0, 8)}.json`);
  const text = `${JSON.stringify({ dbPath, project: mainRoot, label, folderId: folderIdOf(mainRoot) })}
`;
  if (ifPresent(() => readFileSync(file, "utf8")) === text)
    return;
  mkdirSync(dirname(file), { recursive: true, mode: FOLDER_MODE });
  writeAtomically(file, text);
}
var exists = (dbPath) => existsSync(dbPath) || existsSync(`${dbPath}.d`);
function knownStores(dataDir, warn) {
  const entries = namesIn(join(dataDir, FOLDER)).filter((name) => name.endsWith(".json"));
  const registered = entries.toSorted().flatMap((name) => {
    const file = join(dataDir, FOLDER, name);
    let entry;
    bestEffort(() => entry = v.parse(Entry, readFileSync(file, "utf8")));
    if (!entry)
      warn(`${file} cannot be read, so the store that it names may be left out.`);
    else if (exists(entry.dbPath))
      return [entry];
    else if (existsSync(entry.project) && dirname(dirname(entry.dbPath)) !== dataDir)
      warn(`${entry.dbPath}, the store of ${entry.project}, is missing. If it is gone for good, delete ${file}.`);
    return [];
  });
  const inDataFolder = namesIn(dataDir).toSorted().map((label) => ({ label, dbPath: join(dataDir, label, DEFAULT_FILE) }));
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
