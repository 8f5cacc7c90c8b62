// Asks the user one thing that the agent asked: its options, or words of their own.
import type { Asked } from "../protocol/inbox.ts"
import { choose } from "./choose.tsx"
import type { TuiHost } from "./host.ts"

const OWN_WORDS = "Type your own answer"
const SEND = "Send the ticked ones"

/** Undefined if the user closes a dialog. `note` stands under the question. */
export async function askUser(
  host: TuiHost,
  title: string,
  asked: Asked,
  note?: string,
): Promise<string[] | undefined> {
  const { header, text, options, multiple } = asked
  const facts = [...(header ? [header] : []), ...text.split("\n"), ...(note ? [note] : [])].map((each) => ({
    text: each,
    isGap: each === note,
  }))
  const ticked = new Set<string>()
  for (let index: number | undefined = 0; ;) {
    const titles = options.map(
      ({ label, description }) =>
        `${multiple ? (ticked.has(label) ? "[x] " : "[ ] ") : ""}${label}${description && ` · ${description}`}`,
    )
    index = await choose(host, title, facts, [...titles, OWN_WORDS, ...(ticked.size > 0 ? [SEND] : [])], index)
    if (index === undefined) return undefined
    if (index > options.length) return [...ticked]
    const label = options[index]?.label
    if (label === undefined) {
      const typed = (await host.askForText("Your answer"))?.trim()
      if (typed) return [...ticked, typed]
    } else if (!multiple) return [label]
    else if (!ticked.delete(label)) ticked.add(label)
  }
}
