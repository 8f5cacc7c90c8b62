// Every scenario, as one test file: Bun runs files in turn, and would idle while the last scenario of each one waits.
import { readdirSync } from "node:fs"
import { join } from "node:path"

const folder = join(import.meta.dir, "scenarios")
for (const file of readdirSync(folder).toSorted()) await import(join(folder, file))
