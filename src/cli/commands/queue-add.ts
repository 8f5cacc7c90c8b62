// `companion queue add`: adds one task, or each task of a list. It needs no running host.
import { isUtf8 } from "node:buffer"
import { createReadStream } from "node:fs"
import { awaySetup } from "../../config/away.ts"
import { queueFolder } from "../../core/paths.ts"
import { openQueue, readTaskList, titleOf } from "../../queue/index.ts"
import { counted, describeHold } from "../../report/index.ts"
import { describeError, errorCode, shorten } from "../../support/text.ts"
import { pinForPerson } from "../pin-check.ts"
import { readSetup } from "../setup.ts"
import { print, tell } from "../terminal.ts"
import { onlyForPerson } from "./queue.ts"

const MAX_LIST_BYTES = 1024 * 1024

interface AddOptions {
  file?: string
  agent?: string
  model?: string
  check?: string
}

export async function run(task: string | undefined, { file, check, ...options }: AddOptions): Promise<void> {
  onlyForPerson()
  if ((task === undefined) === (file === undefined))
    throw new Error('Give either one task in quotes or --file, as in: companion queue add "Fix the login"')
  if (options.model !== undefined && !/^[^/\s]+\/\S/.test(options.model))
    throw new Error(`--model must be "provider/model", not "${options.model}".`)
  if (check?.trim() === "") throw new Error("Option '--check' is empty.")
  const source = file ?? (task === "-" ? task : undefined)
  const { tasks, skipped } =
    source === undefined ? { tasks: [task?.trim() ?? ""], skipped: [] } : await readList(source)

  const setup = readSetup()
  // Elsewhere, switching away mode on does this.
  const pinProblem = awaySetup(setup.loaded).awayConfig === "always" && pinForPerson(setup, undefined)
  const queue = openQueue(queueFolder(setup.paths))
  const added = queue.add(
    tasks.map((text) => ({
      text,
      ...options,
      check: check === undefined ? undefined : { command: check, directory: setup.paths.directory },
    })),
    setup.paths.root,
  )
  await print(added.map((each) => `${each.id}  ${titleOf(each)}\n`))
  for (const text of skipped) tell(`Left out, as a title or as done: ${shorten(text, 80)}`)
  if (pinProblem) tell(pinProblem)
  const hold = queue.hold()
  tell(
    `Added ${counted(added.length, "task")}. ${hold ? `The queue is held: ${describeHold({ detail: null, taskId: null, ...hold })}` : "The queue runs while away mode is on, or with: companion queue run"}`,
  )
}

async function readList(source: string) {
  const name = source === "-" ? "Standard input" : source
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of source === "-" ? process.stdin : createReadStream(source)) {
      chunks.push(chunk)
      if ((size += chunk.length) > MAX_LIST_BYTES) throw new Error("It is over 1 MB.")
    }
    const bytes = Buffer.concat(chunks)
    // UTF-16 without a byte-order mark can pass as valid UTF-8, so zero bytes are rejected too.
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error("It is not UTF-8 text. Save it as UTF-8.")
    const found = readTaskList(new TextDecoder().decode(bytes))
    if (found.tasks.length === 0) throw new Error("It holds no task.")
    return found
  } catch (error) {
    const code = errorCode(error)
    // oxlint-disable-next-line preserve-caught-error -- Its message is already in this one.
    throw new Error(`${name}: ${code ? `It cannot be read (${code}).` : describeError(error)} Nothing was added.`)
  }
}
