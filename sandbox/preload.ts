// Stops the shared hosts after the last test file.
import { afterAll } from "bun:test"
import { cleanUp } from "./support/scratch.ts"

afterAll(cleanUp, 60_000)
