// Healthy results that the guard must not touch.
import { expect } from "bun:test"
import { readEndings } from "../../test/features/task-guard/fixtures.ts"
import { delegate, remark, resultOf, resultsOf } from "../delegation.ts"
import { ageMessages } from "../hosts/age.ts"
import { hang, onEachHost, shell, subagent, together, until } from "../index.ts"

const BATCH = 34

onEachHost(
  "varied healthy endings reach the parent byte for byte, with no model call",
  { private: true },
  async (host) => {
    const envelope = (text) =>
      host.generation === "v1"
        ? `state="completed">\n<task_result>\n${text}\n</task_result>\n</task>`
        : `state="completed">\n${text}\n</subagent>`
    // Only a run's last step can pass for its report, so the earlier ones are left out.
    const scriptOf = ({ steps, final }) => [
      ...steps
        .slice(-1)
        .map(({ text, tools }) =>
          tools.some((tool) => /edit|write|shell/.test(tool)) ? together(text, shell("true")) : remark(text),
        ),
      final,
    ]
    const endings = readEndings("healthy")
    for (let start = 0; start < endings.length; start += BATCH) {
      const batch = endings.slice(start, start + BATCH)
      const { results, requests } = await resultsOf(host, { ...batch.map(scriptOf) })
      for (const [index, ending] of batch.entries()) {
        expect(results[index].replace(/^<\w+ \w+="ses_\w+" /, "")).toBe(envelope(ending.final))
        expect(requests[index]).toBe(scriptOf(ending).length)
      }
    }
  },
)

onEachHost("a report is the host's though the clock is set back a minute", { private: true }, async (host) => {
  const [reporting, waiting] = [hang("All is well."), hang("Done too.")]
  const task = subagent({ script: [reporting] })
  const { project, result } = await delegate(host, together(task, subagent({ script: [waiting] })))
  await until(() => reporting.reached)
  // V2 is judged as the child ends. V1 stores the reply anew then, and is judged once the other child has ended.
  ageMessages(host, task.child.id, 60_000)
  reporting.release()
  await project.child(task).idle()
  ageMessages(host, task.child.id, 60_000)
  waiting.release()

  expect(await result()).toMatch(/state="completed">\n(<task_result>\n)?All is well\./)
  expect(task.child.requests).toHaveLength(1)
})

onEachHost(
  "a clock that is set back between two steps never passes a remark for the report",
  { private: true },
  async (host) => {
    function setClockBack() {
      ageMessages(host, task.child.id, -60_000)
      return remark("Still looking.")
    }
    const task = subagent({ script: [remark(""), setClockBack, "All is well."] })
    // V1 sorts messages by time, and so takes the remark for the last reply.
    expect(await resultOf(host, task)).toMatch(
      host.generation === "v1" ? /<task_error>\n.*resume it/ : /state="completed">\nAll is well\.\n/,
    )
  },
)
