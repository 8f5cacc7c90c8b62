// Reads the answer of a model that was asked for one word.

/** Some models write their reasoning before the answer. Without its closing tag, the reply was cut short. */
const REASONING_END = /<\/(?:think|thinking|thought|reasoning)>|\[\/think\]/i
const REASONING_START = /<(?:think|thinking|thought|reasoning)>|\[think\]/i
const LABELLED_WORD = /^(?:json)?(?:(?:final)?(?:answer|stakes|kind|verdict|status|label):)?([a-z]+)$/i
const MARKUP = /[\s*_`"'“”#>.!。()[\]{}-]/g

/** Empty for a reply that was cut short. */
export function afterReasoning(reply: string): string {
  const answer = reply.split(REASONING_END).at(-1) ?? ""
  return REASONING_START.test(answer) ? "" : answer
}

/** The answer if it is one word, however it is marked up or labelled, as in `**Done.**` and `{"stakes": "routine"}`. */
export const loneWord = (answer: string) => LABELLED_WORD.exec(answer.replace(MARKUP, ""))?.[1]?.toLowerCase()
