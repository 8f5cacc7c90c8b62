// Separates a reply's text from model markup: a tool call or reasoning that the model's server failed to parse.
import * as v from "valibot"

/**
 * A JSON object with one of these names is a tool call. With any other name, it may be data that was asked for.
 */
const HOST_TOOLS =
  "read write edit multiedit patch apply_patch bash shell grep glob list task subagent todowrite webfetch websearch skill read_file write_file edit_file".split(
    " ",
  )

const TAGS =
  "think|thinking|thought|(?:\\w+:)?(?:tool_calls?|tool_use|tool_code|function_calls?|invoke)|read_file|write_to_file|execute_command|function(?==)"
/** A whole element, one that is never closed, or a closing tag alone. */
const ELEMENT = new RegExp(`^(?:<(${TAGS})(?:[ =][^<>]*)?>[^]*?(?:</\\1>|$)|</(?:${TAGS}|function|parameter)>)`, "i")
/** A sentence may start with a tag and still be ordinary text, as in "<think> tags are stripped". */
const SENTENCE_ABOUT_A_TAG = /^(?:<[^<>]*>|\[\w+\])(?:[,.:;，、]| +[^\s{[<])/
/** A model whose prompt opens the thinking tag writes only the closing one. */
const THOUGHT_END = /\n<\/think>$/
const CALL_ON_ITS_OWN_LINE = /\n(?=<(?:tool_call|function|invoke|[|｜])|\[TOOL_)/
/** Tokens that open a call or a thought, which then follows as plain text. */
const OPENING_TOKEN =
  /^(?:\[TOOL_(?:CALLS|REQUEST)\]|print\(default_api\.|<[|｜](?:python_tag|tool[_▁]call[a-z_▁]*|DSML)[|｜]|(?:<\|start\|>assistant)?<\|channel\|>(?:commentary|analysis)|functions\.\w+:\d+ ?\{)/i
const OTHER_TOKEN = /^(?:<[|｜][\w▁]{1,30}[|｜]>|<\/s>|<end_of_turn>|\[THINK\][^]*?\[\/THINK\])/
const FENCE = /^```(?:json|xml|tool_call|tool_code)?\n([^]*)\n```$/
/** Llama's way to call tools: `[read(path="a")]`. */
const LIST_OF_CALLS = /^\[(\w+)\(\w+=.*\)\]$/s

const Call = v.looseObject({
  name: v.optional(v.string()),
  tool: v.optional(v.string()),
  function: v.optional(v.unknown()),
})
const ARGUMENT_KEYS = ["arguments", "parameters", "input", "args"]

/** `calledTools` are those that the agent has used, which may come from a plugin or an MCP server. */
export function withoutMarkup(text: string, calledTools: ReadonlySet<string>): string {
  const isTool = (name: string) => HOST_TOOLS.includes(name) || calledTools.has(name)
  const words = afterMarkup(text, isTool)
  const call = words.search(CALL_ON_ITS_OWN_LINE)
  return call >= 0 && afterMarkup(words.slice(call), isTool) === "" ? words.slice(0, call) : words
}

type IsTool = (name: string) => boolean

function afterMarkup(text: string, isTool: IsTool): string {
  const whole = text.trim()
  const unfenced = (FENCE.exec(whole)?.[1] ?? whole).trim()
  let rest = unfenced
  while (rest !== "" && !(SENTENCE_ABOUT_A_TAG.test(rest) && !rest.endsWith(">"))) {
    if (OPENING_TOKEN.test(rest) && !rest.includes("<|channel|>final")) return ""
    const [markup] = ELEMENT.exec(rest) ?? OTHER_TOKEN.exec(rest) ?? []
    if (!markup) break
    rest = rest.slice(markup.length).trimStart()
  }
  if (isBareCall(rest, isTool) || (THOUGHT_END.test(rest) && !rest.includes("<think>"))) return ""
  return rest === unfenced ? whole : rest
}

function isBareCall(text: string, isTool: IsTool): boolean {
  if (isTool(LIST_OF_CALLS.exec(text)?.[1] ?? "")) return true
  // A server may remove the opening tag and leave the closing one.
  const json = text.replace(/\s?<\/tool_call>$/, "")
  return isJsonCall(json, isTool) || json.split("\n").every((line) => isJsonCall(line, isTool))
}

function isJsonCall(text: string, isTool: IsTool): boolean {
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
      isTool(String(value.name ?? value.tool ?? value.function).toLowerCase()) &&
      ARGUMENT_KEYS.some((key) => key in value && !Array.isArray(value[key])) &&
      !("description" in value)
    )
  }
  return calls.length > 0 && calls.every(isCall)
}
