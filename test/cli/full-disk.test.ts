// The command's output when there is no room for it. A limit on the size of files cuts a write short as a full disk does.
import { expect, test } from "bun:test"
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { row } from "../features/adaptive-telemetry/fixtures.ts"
import { CLI, NODE, SLOW, tempProject } from "./fixtures.ts"

async function projectWithRows() {
  const project = tempProject()
  project.record(...Array.from({ length: 20 }, (_, index) => row(`${index}`, { tool: `tool${index}` })))
  // This folds, so that the commands below have nothing else to write.
  await project.exported()
  const withLittleRoom = (runtime, args) =>
    project.spawn(["sh", "-c", `ulimit -f 1; exec "$0" "$1" ${args}`, runtime, CLI])
  return { ...project, withLittleRoom, folder: join(project.root, "src") }
}

test(
  "output that is cut short is a failure",
  async () => {
    const { withLittleRoom } = await projectWithRows()
    const commands = [
      "report",
      "report --json",
      "export --format csv",
      "export --format prometheus",
      "export",
      "--help",
    ]
    const runs = [...commands.map((args) => [NODE, args]), [process.execPath, "report --json"]]
    for (const [runtime, args] of runs) {
      const { code, stderr } = await withLittleRoom(runtime, `${args} > out`)
      expect([args, code, stderr]).toEqual([args, 1, expect.stringMatching(/^The output is incomplete: .*\n$/)])
    }
  },
  SLOW,
)

test(
  "a page is replaced whole or not at all, through a link and with its mode",
  async () => {
    const { withLittleRoom, companion, spawn, folder } = await projectWithRows()
    const page = join(folder, "page.html")
    writeFileSync(page, "A good page")
    chmodSync(page, 0o644)
    symlinkSync("page.html", join(folder, "link.html"))

    for (const name of ["page.html", "new.html"])
      expect(await withLittleRoom(NODE, `report --html ${name}`)).toMatchObject({ code: 1 })
    expect(readFileSync(page, "utf8")).toBe("A good page")
    expect(readdirSync(folder).toSorted()).toEqual(["link.html", "page.html"])

    await companion("report", "--html", "link.html")
    expect(readFileSync(page, "utf8")).toContain("</html>")
    expect([lstatSync(join(folder, "link.html")).isSymbolicLink(), statSync(page).mode & 0o777]).toEqual([true, 0o644])
    const piped = await spawn(["sh", "-c", '"$0" "$1" report --html /dev/stdout | cat', NODE, CLI])
    expect(piped.stdout).toContain("</html>")
  },
  SLOW,
)
