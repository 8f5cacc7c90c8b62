// Runs a script that can call `runCheck` and `inTurn`, in a process that stands for a host.
import { join } from "node:path"

export async function hostsIn(folder: string) {
  const entry = join(import.meta.dir, "../../../../src/features/away-mode/check/run.ts")
  const turns = join(import.meta.dir, "../../../../src/support/in-turn.ts")
  await Bun.build({ entrypoints: [entry, turns], outdir: folder, naming: "[name].mjs", target: "node" })
  /** It lives until the script ends. */
  return (runtime: string[], script: string, env = {}) => {
    const whole = `
      const { runCheck } = await import("${folder}/run.mjs")
      const { inTurn } = await import("${folder}/in-turn.mjs")
      const { signal } = new AbortController()
      const alive = setInterval(() => {}, 1000)
      ${script}
      clearInterval(alive)`
    return Bun.spawn([...runtime, "--input-type=module", "-e", whole], {
      env: { PATH: process.env.PATH, ...env },
      stdin: "pipe",
    })
  }
}
