// Spots a reply that holds only a model's own markup: a tool call or thinking that its server failed to parse.
import * as v from "valibot"

/** A name like these in a JSON object makes it a call. With any other, it may be the data that was asked for. */
const HOST_TOOLS =
  "read write edit multiedit patch apply_patch bash shell grep glob list task subagent todowrite webfetch websearch skill read_file write_file edit_file".split(
    " ",
  )

const TAGS =
  "think|thinking|thought|reasoning|(?:\\w+:)?(?:tool_calls?|tool_use|tool_code|function_calls?|invoke)|function(?==)"
/** A whole element, one that is never closed, or a closing tag alone. */
const ELEMENT = new RegExp(`^(?:<(${TAGS})(?:[ =][^<>]*)?>[^]*?(?:</\\1>|$)|</(?:${TAGS}|function|parameter)>)`, "i")
/** A sentence may open with a tag that it is about, as in "<think> tags are stripped". */
const SENTENCE_ABOUT_A_TAG = /^(?:<[^<>]*>|\[\w+\]) [a-z]+ [a-z]+ /
/** Tokens that open a call or a thought, which then follows as plain text. */
const OPENING_TOKEN =
  /^(?:\[TOOL_(?:CALLS|REQUEST)\]|<[|｜](?:python_tag|tool[_▁]call[a-z_▁]*|DSML)[|｜]|(?:<\|start\|>assistant)?<\|channel\|>(?:commentary|analysis)|functions\.\w+:\d+ ?\{)/i
const OTHER_TOKEN = /^(?:<[|｜][\w▁]{1,30}[|｜]>|<\/s>|<end_of_turn>)/
const FENCE = /^```(?:json|xml|tool_call|tool_code)?\n([^]*)\n```$/
/** Llama's way to call tools: `[read(path="a")]`. */
const LIST_OF_CALLS = /^\[(\w+)\(\w+=.*\)\]$/s

const Call = v.looseObject({
  name: v.optional(v.string()),
  tool: v.optional(v.string()),
  function: v.optional(v.unknown()),
})
const ARGUMENT_KEYS = ["arguments", "parameters", "input", "args"]

/** `calledTools` are those that the child has used, which may come from a plugin or an MCP server. */
export function isOnlyMarkup(text: string, calledTools: string[]): boolean {
  const whole = text.trim()
  let rest = (FENCE.exec(whole)?.[1] ?? whole).trim()
  while (rest !== "") {
    if (SENTENCE_ABOUT_A_TAG.test(rest) && !rest.endsWith(">")) return false
    if (OPENING_TOKEN.test(rest)) return !rest.includes("<|channel|>final")
    const [markup] = ELEMENT.exec(rest) ?? OTHER_TOKEN.exec(rest) ?? []
    if (!markup) return isBareCall(rest, [...HOST_TOOLS, ...calledTools])
    rest = rest.slice(markup.length).trimStart()
  }
  return whole !== ""
}

function isBareCall(text: string, tools: string[]): boolean {
  // A server may swallow the opening tag alone.
  return tools.includes(LIST_OF_CALLS.exec(text)?.[1] ?? "") || isJsonCall(text.replace(/<\/tool_call>$/, ""), tools)
}

function isJsonCall(text: string, tools: string[]): boolean {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text)
  if (!parsed.success) return false
  const calls = [
    v.is(v.object({ tool_calls: v.array(v.unknown()) }), parsed.output) ? parsed.output.tool_calls : parsed.output,
  ].flat()
  const isCall = (value: unknown): boolean => {
    if (!v.is(Call, value)) return false
    if (value.function instanceof Object) return isCall(value.function)
    // A tool's definition has a name and parameters too.
    return (
      tools.includes(String(value.name ?? value.tool ?? value.function).toLowerCase()) &&
      ARGUMENT_KEYS.some((key) => key in value) &&
      !("description" in value)
    )
  }
  return calls.length > 0 && calls.every(isCall)
}
