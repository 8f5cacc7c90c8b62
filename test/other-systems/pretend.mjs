// Makes a Node process on Linux see another system: no /proc, and that system's programs. Load it with --import.
import childProcess from "node:child_process"
import fs from "node:fs"
import { syncBuiltinESMExports } from "node:module"
import os from "node:os"

const { SYSTEM, HOST_NAME = "laptop", LATER_S = 0, CALLS } = process.env
const { spawn, spawnSync } = childProcess
const { now } = Date

Date.now = () => now() + LATER_S * 1000
Object.defineProperty(process, "platform", { value: SYSTEM })
os.hostname = () => HOST_NAME
for (const name of ["readFileSync", "readlinkSync"]) {
  const read = fs[name]
  fs[name] = (path, ...rest) => read(String(path).startsWith("/proc/") ? "/nonexistent" : path, ...rest)
}

const prints = (stdout) => ({ status: 0, stdout })
const ageMs = (pid) => (Number(spawnSync("ps", ["-o", "etimes=", "-p", pid]).stdout) + Number(LATER_S)) * 1000
const note = (call) => CALLS && fs.appendFileSync(CALLS, `${JSON.stringify(call)}\n`)

childProcess.spawn = (program, args, options) => {
  if (/caffeinate$|powershell\.exe$/.test(program)) {
    // A check's watcher prints a line when it is ready.
    const script = args.at(-1).includes("WriteLine") ? "echo; exec /bin/cat" : "exec /bin/cat"
    const standIn = spawn("/bin/sh", ["-c", script], { ...options, cwd: "/" })
    note({ program, args, detached: options.detached, pid: standIn.pid })
    return standIn
  }
  if (program.endsWith("\\cmd.exe")) {
    const command = options.env[args.at(-1).match(/!(\w+)!/)[1]]
    const standIn = spawn("/bin/sh", ["-c", `read _ && ${command}`], options)
    note({ program, args, detached: options.detached, pid: standIn.pid })
    return standIn
  }
  note({ program, detached: options.detached })
  return spawn(program, args, options)
}
childProcess.spawnSync = (program, args) => {
  note({ program, args })
  if (SYSTEM === "darwin" && program.endsWith("/sysctl")) return prints("5A6B1C0E-BOOT\n")
  if (SYSTEM === "darwin" && program.endsWith("/ps"))
    return prints(`S+   ${new Date(ageMs(args.at(-1))).toISOString().slice(14, 19)}\n`)
  if (SYSTEM === "win32" && program.endsWith("\\powershell.exe")) {
    const start = new Date(Date.now() - ageMs(args.at(-1).match(/ProcessId=(\d+)/)[1]))
    return prints(`${start.toISOString().replace("Z", "0000Z")}\r\n`)
  }
  return { status: 1, stdout: "" }
}
syncBuiltinESMExports()
