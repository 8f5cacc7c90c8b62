import {
  namesIn2
} from "./cli-vdjsdxgg.js";

// src/core/project-folders.ts
import { join } from "node:path";
function* projectFolders({ dataDir, storeDir }) {
  yield storeDir;
  for (const name of namesIn2(dataDir))
    if (/-[\da-f]{12}$/.test(name) && join(dataDir, name) !== storeDir)
      yield join(dataDir, name);
}

export { projectFolders };
