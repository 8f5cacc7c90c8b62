// A machine's clock and its uptime, which a test moves together or apart.
import { onTestFinished, setSystemTime, spyOn } from "bun:test"
import os from "node:os"

export function fakeClock(now) {
  // Each boot starts lower than the last, which is how a restart shows where the system has no boot id.
  let uptimeAtBoot = 1000
  let uptimeMs = uptimeAtBoot
  const spy = spyOn(os, "uptime").mockImplementation(() => uptimeMs / 1000)
  onTestFinished(() => {
    spy.mockRestore()
    setSystemTime()
  })
  function jump(ms) {
    setSystemTime((now += ms))
  }
  jump(0)
  return {
    /** The clock is set, and no time passes. */
    jump,
    pass(ms) {
      jump(ms)
      uptimeMs += ms
    },
    /** The machine is off for that long. */
    restart(ms) {
      jump(ms)
      uptimeMs = --uptimeAtBoot
    },
  }
}
