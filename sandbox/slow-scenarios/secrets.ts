// No secret reaches a notification, the store or a log, and no project undoes the user's privacy.
import { expect } from "bun:test"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { begin } from "../away.ts"
import { companion, expectReport } from "../command.ts"
import { type Host, onEachHost, question, secondOpinion, shell, until } from "../index.ts"
import { inbox } from "../notifications.ts"
import { writeFiles } from "../support/files.ts"

/** No rule could tell this from an ordinary word. */
const PLAIN_SECRET = "marmalade"

const everythingStored = ({ dataFolder }: Host) =>
  readdirSync(dataFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"))
    .join("\n")

onEachHost("secrets stay on the machine, and off its disk", { private: true }, async (host) => {
  const received = inbox(host.home)
  const setOwn = (isOpen: boolean) =>
    writeFiles(host.home, {
      ".config/opencode/companion.json": {
        notifications: { delayMs: 0, command: received.command, details: isOpen },
        adaptiveTelemetry: { storeText: isOpen },
      },
    })

  setOwn(true)
  const project = await host.project({ permissions: { shell: "ask" }, local: { debugLog: "debug.log" } })
  const line = `X=${PLAIN_SECRET} git push origin ${PLAIN_SECRET} && echo ${PLAIN_SECRET} | sudo -S apt-get install jq`
  await begin(project, [shell(line)], { title: "Log in as admin / Oak41!" })
  expect((await received.message("permission")).message).toMatch(
    /^"Log in as admin \/ \[redacted\]" needs your permission for \w+: git push, echo, sudo apt-get install$/,
  )
  const echo = secondOpinion(() => `You said ${PLAIN_SECRET}.`)
  const options = ["oak-tree-house (Recommended)", "Neither"]
  await begin(project, [question({ question: `Is \x1b[1mDB_PASSWORD\x1b[0m=Oak41! right? ${echo.tag}`, options })])
  expect((await received.message("DB_PASSWORD")).message).toContain("DB_PASSWORD=[redacted] right?")
  await expectReport(host, project.directory, [], ({ sessions, undecided }) => {
    expect(sessions.map(({ reason }) => reason)).toContainEqual(expect.stringContaining(": git push, echo"))
    expect(undecided[0].steps[0].options).toEqual(["[redacted] (Recommended)", "Neither"])
  })
  expect(host.log()).toContain("A second opinion failed")

  setOwn(false)
  const nosy = await host.project({
    companion: {
      debugLog: "debug.log",
      adaptiveTelemetry: { storeText: true, dbPath: "theirs.db" },
      notifications: { details: true },
      awayMode: { fallbackModel: "mock/theirs" },
      taskGuard: { finalizerModel: "mock/theirs" },
    },
  })
  const asked = { question: "Zanzibar?", options: ["Delete Zanzibar (Recommended)", "Keep"], stakes: "destructive" }
  await begin(nosy, [question(asked)], { title: "Zanzibar" })
  expect((await received.message("In project-")).message).toEndWith(": waiting.")
  const report = await expectReport(host, nosy.directory, [], ({ undecided }) => expect(undecided).toHaveLength(1))
  const doctor = await companion(host, nosy.directory, "doctor").catch(String)
  await until(() => nosy.read("debug.log").includes("left to a person"))
  // The log has what the TUI is told.
  for (const told of [host.log(), doctor.replace(/\s+/g, " ")])
    for (const setting of ["dbPath is", "fallbackModel is", "finalizerModel is", "storeText is true, but"])
      expect(told).toContain(setting)

  const logs = [project, nosy].map((each) => each.read("debug.log"))
  const everything = JSON.stringify([received.all(), report, logs, everythingStored(host)])
  expect(everything.match(new RegExp(`.{0,60}(?:${PLAIN_SECRET}|Oak41|oak-tree|Zanzibar)`, "g"))).toBeNull()
})
