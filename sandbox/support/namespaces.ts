// User namespaces, in which a host can have mounts of its own.

export const UNSHARE = ["unshare", "--user", "--map-root-user", "--mount"]

export const HAS_NAMESPACES =
  Bun.which("nsenter") !== null && Bun.spawnSync([...UNSHARE, "mount", "-t", "tmpfs", "none", "/tmp"]).success
if (!HAS_NAMESPACES) console.warn("No user namespaces, so no real host meets a full disk or a hidden /proc.")

/** Before a command that is to see this process's mounts. */
export const beside = (pid: number) => ["nsenter", "--target", `${pid}`, "--user", "--mount", "--preserve-credentials"]
