// Whether a process runs. One that has ended, but that nobody has collected, does not.

export const isAlive = (pid: string) =>
  /^[^Z]/.test(String(Bun.spawnSync(["ps", "-o", "stat=", "-p", pid]).stdout).trim())
