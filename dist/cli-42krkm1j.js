import {
  writeWhole
} from "./cli-vdjsdxgg.js";
import {
  describeError,
  errorCode
} from "./cli-4tm5rjkg.js";

// src/core/check/file.ts
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
var MAX_BYTES = 2 ** 21;
var Pin = v.object({ command: v.nullable(v.pipe(v.string(), v.regex(/\S/))), isRemembered: v.boolean() });
var Content = v.pipe(v.string(), v.parseJson(), Pin);
var PIN_REPAIR_HINT = "Switch away mode on again to write it anew.";
var pinFile = ({ storeDir }) => join(storeDir, "check.json");
function readPin(file) {
  let cause = "it is damaged";
  try {
    const stats = statSync(file);
    const parsed = v.safeParse(Content, stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, "utf8") : "");
    if (parsed.success)
      return { pin: parsed.output };
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR")
      return {};
    cause = describeError(error);
  }
  return { problem: `${file} cannot be read (${cause}), so no check is run.` };
}
function nextPin(pin, configured, choice) {
  if (choice)
    return { command: choice, isRemembered: true };
  return pin?.isRemembered && choice !== null ? pin : { command: configured ?? null, isRemembered: false };
}
function pinCheck(file, configured, choice) {
  const { pin } = readPin(file);
  const next = nextPin(pin, configured, choice);
  try {
    if (JSON.stringify(next) !== JSON.stringify(pin))
      writeWhole(file, JSON.stringify(next), true);
    return;
  } catch (error) {
    if (!next.command && !pin?.command)
      return;
    return `${file} cannot be written (${describeError(error)}), so the check stays as it was.`;
  }
}

export { PIN_REPAIR_HINT, pinFile, readPin, nextPin, pinCheck };
