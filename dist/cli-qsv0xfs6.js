import {
  randomHex
} from "./cli-538dq4kp.js";
import {
  errorCode
} from "./cli-cf40ap1k.js";

// src/support/whole-file.ts
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${randomHex(12)}`;
  mkdirSync(dirname(file), { recursive: true, mode: 448 });
  try {
    writeFileSync(draft, typeof content === "string" ? `${content}
` : content, { mode: 384, flush });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

// src/support/small-files.ts
import { existsSync, readdirSync, readFileSync, renameSync as renameSync2, statSync } from "node:fs";
import { dirname as dirname2 } from "node:path";
var MAX_BYTES = 4000000;
var namesIn = (folder) => existsSync(folder) ? readdirSync(folder) : [];
var modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
function readJson(file) {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES)
      return;
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT")
      return;
    throw error;
  }
}
function moved(from, to) {
  try {
    renameSync2(from, to);
    return true;
  } catch (error) {
    if (existsSync(from) && existsSync(dirname2(to)))
      throw error;
    return false;
  }
}

export { writeWhole, namesIn, modifiedAt, readJson, moved };
