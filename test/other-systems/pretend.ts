// Runs Node as if on another system. "linux" stands for one with neither /proc nor a program to ask.
import { join } from "node:path"
import { NODE } from "../cli/fixtures.ts"

export const nodeOn = (system: "darwin" | "win32" | "linux", ...variables: string[]) => [
  "env",
  `SYSTEM=${system}`,
  `NODE_OPTIONS=--import="${join(import.meta.dir, "pretend.mjs")}"`,
  ...variables,
  NODE,
]
