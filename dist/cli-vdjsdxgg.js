import {
  errorCode
} from "./cli-4tm5rjkg.js";

// src/support/small-files.ts
import { existsSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
var MAX_BYTES = 4000000;
var namesIn2 = (folder) => existsSync(folder) ? readdirSync(folder) : [];
var modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
function readJson(file) {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES)
      return;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), readFileSync(file, "utf8"));
    return parsed.success ? parsed.output : undefined;
  } catch (error) {
    if (errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function moved(from, to) {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (existsSync(from) && existsSync(dirname(to)))
      throw error;
    return false;
  }
}

// src/support/whole-file.ts
import { mkdirSync, renameSync as renameSync2, rmSync, writeFileSync } from "node:fs";
import { dirname as dirname2 } from "node:path";
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${crypto.randomUUID()}`;
  mkdirSync(dirname2(file), { recursive: true, mode: 448 });
  try {
    writeFileSync(draft, `${content}
`, { mode: 384, flush });
    renameSync2(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export { namesIn2, modifiedAt, readJson, moved, writeWhole };
