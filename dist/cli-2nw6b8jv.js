// src/support/whole-file.ts
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
function writeWhole(file, content, flush = false) {
  const draft = `${file}.${crypto.randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true, mode: 448 });
  try {
    writeFileSync(draft, `${content}
`, { mode: 384, flush });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export { writeWhole };
