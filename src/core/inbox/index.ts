// Carries out what a person does about a session from the report or a notification. Start-up leaves it out.
import type { Host } from "../../port/host.ts"
import type { Subquestion } from "../../port/questions.ts"
import type { InboxAction, QueueChange } from "../../protocol/inbox.ts"
import type { Feed } from "../../support/boundary.ts"
import type { Log } from "../../support/log.ts"
import { describeError } from "../../support/text.ts"
import type { Activity } from "../activity.ts"
import { type ProjectPaths, recordsFolder } from "../paths.ts"
import { leaveDismissal, sentIn } from "../roots/folder.ts"
import type { startRoots } from "../roots/index.ts"
import { digestOf } from "../roots/kept-question.ts"
import { sendOnce } from "./once.ts"
import { changeQueue, readQueues } from "./queue.ts"
import { messageFor } from "./texts.ts"

const NOT_SENT = {
  "not-sent": "That session has an undo open, which a message would make permanent. Redo, or write in the session.",
  "sent-before":
    "That was already settled somewhere else, perhaps differently, so yours was not sent. To change it, write in the session.",
  "under-way":
    "Another message about that is already on its way, so yours was not sent. If that one does not arrive, try again in a minute.",
}

export interface Inbox {
  /** Resolves to what the user must be told, if it did not go as asked. Never rejects. */
  act(action: InboxAction): Promise<string | undefined>
  /** A deferred question as the agent asked it, as far as that is still known. Undefined once it is settled. */
  readQuestion(rootId: string, questionId: string): Promise<Subquestion[] | undefined>
  readQueues(isOfAllProjects: boolean): ReturnType<typeof readQueues>
  changeQueue(change: QueueChange): ReturnType<typeof changeQueue>
}

interface Input extends Pick<ReturnType<typeof startRoots>, "roots" | "files" | "lookElsewhere" | "notePerson"> {
  host: Host
  paths: ProjectPaths
  activity: Feed<Activity>
  log: Log
}

export function createInbox({ host, paths, roots, files, lookElsewhere, notePerson, activity, log }: Input): Inbox {
  const folder = recordsFolder(paths)
  const recordOf = (id: string) => roots.held(id) ?? files.peek(id)?.record

  function dismiss(sessionId: string, seenAt: number): undefined {
    const at = Math.min(seenAt, Date.now())
    leaveDismissal(folder, sessionId, at)
    activity.emit({ type: "dismissed", sessionId, at })
    lookElsewhere()
  }

  async function send(action: Exclude<InboxAction, { kind: "dismiss" }>): Promise<string | undefined> {
    const { sessionId, kind } = action
    const saved = files.peek(sessionId)
    if (kind === "answer" && recordOf(sessionId)?.settled.includes(action.questionId)) return NOT_SENT["sent-before"]
    // Two hosts would each run a turn in it.
    if (saved?.isWorkingElsewhere) return "That session is at work in another OpenCode. Do this there."
    if (saved?.isWorking && kind === "go-on") return "That session is already at work."
    const isKnown = await host.sessions
      .info(sessionId)
      .catch((error: unknown) => log.warn("Finding a session failed", error))
    if (!isKnown)
      return "This OpenCode cannot find that session. It may be deleted, or belong to OpenCode's other major version."

    const text = messageFor(action)
    const result = await sendOnce(
      sentIn(folder),
      `${kind} ${sessionId} ${kind === "go-on" ? action.since : action.questionId}`,
      {
        send() {
          // Otherwise a message that closely follows a turn's end is taken for another plugin's.
          notePerson(sessionId)
          return host.sessions.sendAsUser(sessionId, text)
        },
        // An earlier attempt may have had another answer.
        hasArrived: async (since) =>
          (await host.sessions.transcript(sessionId)).some(
            (message) =>
              message.role === "user" &&
              message.at >= since &&
              message.text.includes(kind === "go-on" ? text : `Question: ${JSON.stringify(action.steps[0]?.text)}`),
          ),
      },
    )
    if (kind !== "go-on" && (result === "sent" || result === "sent-before")) {
      const { questionId } = action
      if (kind === "answer")
        roots.dispatch(sessionId, { type: "question-answered", id: questionId, digests: [] }, "anywhere")
      else if (result === "sent") activity.emit({ type: "overruled", sessionId, questionId })
    }
    return result === "sent" ? undefined : NOT_SENT[result]
  }

  return {
    readQueues: (isOfAllProjects) => readQueues(paths, isOfAllProjects),
    changeQueue: (change) => changeQueue(paths, change),
    async act(action) {
      try {
        return action.kind === "dismiss" ? dismiss(action.sessionId, action.seenAt) : await send(action)
      } catch (error) {
        log.warn(`Could not ${action.kind} in session ${action.sessionId}`, error)
        return `That may not have gone through: ${describeError(error)}`
      }
    },
    async readQuestion(rootId, questionId) {
      const question = recordOf(rootId)?.undecided.find(({ id }) => id === questionId)
      if (!question?.subquestions.some(({ isAltered }) => isAltered)) return question?.subquestions
      const asked = await host.sessions.askedQuestions(question.sessionId).catch((error: unknown) => {
        log.warn("Reading a deferred question from its session failed", error)
        return []
      })
      // The host's copy may end on the notice of a countdown.
      return question.subquestions.map(
        (kept) =>
          asked
            .map((each) => ({ ...each, text: each.text.slice(0, kept.length) }))
            .findLast((each) => digestOf(each) === kept.digest) ?? kept,
      )
    },
  }
}
