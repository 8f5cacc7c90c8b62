import {
  writeWhole
} from "./cli-2nw6b8jv.js";

// src/cli/project-folders.ts
import { join as join2 } from "node:path";

// src/core/roots/folder.ts
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
var INSTANCE_ID = /^[\da-f-]{36}$/;
var ENDING = ".json";
var fileIn = (place, id) => join(place, encodeURIComponent(id) + ENDING);
var namesIn = (folder) => existsSync(folder) ? readdirSync(folder) : [];
var holdersIn = (folder) => namesIn(join(folder, "held")).flatMap((name) => INSTANCE_ID.test(name) ? join(folder, "held", name) : []);
var hasRecord = (folder, id) => [folder, ...holdersIn(folder)].some((place) => existsSync(fileIn(place, id)));
var dismissalsIn = (folder) => join(folder, "dismissed");
var leaveDismissal = (folder, id, at) => writeWhole(fileIn(dismissalsIn(folder), id), JSON.stringify(at));

// src/cli/project-folders.ts
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn(dataDir))
    if (/-[\da-f]{12}$/.test(name) && join2(dataDir, name) !== storeDir)
      yield join2(dataDir, name);
}

export { hasRecord, leaveDismissal, projectFolders };
