// A question reaches a real ntfy server, and a tap on its button answers it.
import { expect } from "bun:test"
import { begin, endsOn } from "../away.ts"
import { onEachHost, question, shell } from "../index.ts"
import { held, NOTHING_IS_SENT_MS, setGlobal } from "../notifications.ts"
import { NO_NTFY, Ntfy, protectedTopic, TOKEN } from "../ntfy.ts"

const FROM_A_NOTIFICATION = /The user chose this, with a button in a notification/
const CUT_SHORT = { label: "Archive", description: `${"It keeps a copy. ".repeat(30)}Then it drops the rest.` }

for (const isProtected of [false, true]) {
  const options = { private: true, skip: NO_NTFY, env: { NTFY_TOKEN: TOKEN } }

  onEachHost(
    `a tap answers a held question, with access control ${isProtected ? "on" : "off"}`,
    options,
    async (host) => {
      await using ntfy = await Ntfy.start(isProtected ? protectedTopic() : {})
      const token = isProtected ? "{env:NTFY_TOKEN}" : undefined
      setGlobal(host, { delayMs: 0, ntfy: { url: ntfy.url, token, answerButtons: true } })
      const project = await host.project({
        permissions: { shell: "ask" },
        local: { smartQuestions: { timeoutMs: 200 }, debugLog: "debug.log" },
      })
      const routine = question({ question: "Which format?", options: ["JSON (Recommended)", "YAML"] })
      const script = [
        routine,
        held("First?"),
        held("Second?"),
        held("Third?"),
        question({ question: "Fourth?", options: ["Drop (Recommended)", "Keep", CUT_SHORT], stakes: "destructive" }),
        shell("echo > ran"),
        "Done.",
      ]
      const session = await begin(project, script, { title: "Tidy up" })

      const first = await ntfy.message("First?")
      expect(first.title).toMatch(/^Waiting for you in project-\w+$/)
      expect(first.message).toStartWith('"Tidy up" asks: First?\n• Drop (Recommended)')
      expect(first.actions.map(({ label }) => label)).toEqual(["Drop (Recommended)", "Keep"])
      // The countdown's answer sent nothing.
      expect(await ntfy.messages()).toHaveLength(1)
      await ntfy.tap({ ...first.actions[0], body: "Drop (Recommended)" })
      await ntfy.tap(first.actions[1])
      await ntfy.withdrawn(first)

      // A repeated tap and a late one come first, so they would win if they counted.
      const second = await ntfy.message("Second?")
      await ntfy.tap(first.actions[1])
      await ntfy.tap(first.actions[0])
      await session.answer([["Keep"]])
      await ntfy.withdrawn(second)
      const third = await ntfy.message("Third?")
      await ntfy.tap(second.actions[0])
      await Bun.sleep(NOTHING_IS_SENT_MS / 4)
      const open = await session.question()
      expect(session.toolResults).toHaveLength(3)

      await Promise.allSettled([ntfy.tap(third.actions[0]), session.answer([["Keep"]], open)])
      const fourth = await ntfy.message("Fourth?")
      expect(fourth.actions.map(({ label }) => label)).toEqual(["Drop (Recommended)", "Keep"])
      expect(JSON.stringify(await ntfy.events())).not.toContain(TOKEN)
      await ntfy.stop()
      await ntfy.start()
      await ntfy.tap(fourth.actions[1])

      const permission = await ntfy.message("needs your permission")
      expect(permission.actions).toBeUndefined()
      expect(project.read("ran")).toBe("")
      await session.decide("once")
      await Promise.all([ntfy.withdrawn(permission), endsOn(session, "Done.")])

      const [, tapped, typed, raced, afterRestart] = session.toolResults
      for (const result of [tapped, afterRestart])
        expect(result).toMatch(new RegExp(`${FROM_A_NOTIFICATION.source}.*\n.*"Keep"$`))
      expect([FROM_A_NOTIFICATION.test(typed), typed.includes("Keep")]).toEqual([false, true])
      const byTap = FROM_A_NOTIFICATION.test(raced)
      expect([raced.includes("Drop"), raced.includes("Keep")]).toEqual([byTap, !byTap])
      expect(project.read("debug.log")).toContain("sent waiting")
      expect(project.read("debug.log") + host.log()).not.toContain(TOKEN)
    },
  )
}
