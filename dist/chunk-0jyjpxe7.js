import {
  parseJson,
  is,
  array,
  looseObject,
  object,
  optional,
  string,
  unknown,
  pipe,
  safeParse
} from "./chunk-rezwq64m.js";

// src/support/model-markup.ts
var HOST_TOOLS = "read write edit multiedit patch apply_patch bash shell grep glob list task subagent todowrite webfetch websearch skill read_file write_file edit_file".split(" ");
var TAGS = "think|thinking|thought|(?:\\w+:)?(?:tool_calls?|tool_use|tool_code|function_calls?|invoke)|read_file|write_to_file|execute_command|function(?==)";
var ELEMENT = new RegExp(`^(?:<(${TAGS})(?:[ =][^<>]*)?>[^]*?(?:</\\1>|$)|</(?:${TAGS}|function|parameter)>)`, "i");
var SENTENCE_ABOUT_A_TAG = /^(?:<[^<>]*>|\[\w+\])(?:[,.:;，、]| +[^\s{[<])/;
var THOUGHT_END = /\n<\/think>$/;
var CALL_ON_ITS_OWN_LINE = /\n(?=<(?:tool_call|function|invoke|[|｜])|\[TOOL_)/;
var OPENING_TOKEN = /^(?:\[TOOL_(?:CALLS|REQUEST)\]|print\(default_api\.|<[|｜](?:python_tag|tool[_▁]call[a-z_▁]*|DSML)[|｜]|(?:<\|start\|>assistant)?<\|channel\|>(?:commentary|analysis)|functions\.\w+:\d+ ?\{)/i;
var OTHER_TOKEN = /^(?:<[|｜][\w▁]{1,30}[|｜]>|<\/s>|<end_of_turn>|\[THINK\][^]*?\[\/THINK\])/;
var FENCE = /^```(?:json|xml|tool_call|tool_code)?\n([^]*)\n```$/;
var LIST_OF_CALLS = /^\[(\w+)\(\w+=.*\)\]$/s;
var Call = looseObject({
  name: optional(string()),
  tool: optional(string()),
  function: optional(unknown())
});
var ARGUMENT_KEYS = ["arguments", "parameters", "input", "args"];
function withoutMarkup(text, calledTools) {
  const isTool = (name) => HOST_TOOLS.includes(name) || calledTools.has(name);
  const words = afterMarkup(text, isTool);
  const call = words.search(CALL_ON_ITS_OWN_LINE);
  return call >= 0 && afterMarkup(words.slice(call), isTool) === "" ? words.slice(0, call) : words;
}
function afterMarkup(text, isTool) {
  const whole = text.trim();
  const unfenced = (FENCE.exec(whole)?.[1] ?? whole).trim();
  let rest = unfenced;
  while (rest !== "" && !(SENTENCE_ABOUT_A_TAG.test(rest) && !rest.endsWith(">"))) {
    if (OPENING_TOKEN.test(rest) && !rest.includes("<|channel|>final"))
      return "";
    const [markup] = ELEMENT.exec(rest) ?? OTHER_TOKEN.exec(rest) ?? [];
    if (!markup)
      break;
    rest = rest.slice(markup.length).trimStart();
  }
  if (isBareCall(rest, isTool) || THOUGHT_END.test(rest) && !rest.includes("<think>"))
    return "";
  return rest === unfenced ? whole : rest;
}
function isBareCall(text, isTool) {
  if (isTool(LIST_OF_CALLS.exec(text)?.[1] ?? ""))
    return true;
  const json = text.replace(/\s?<\/tool_call>$/, "");
  return isJsonCall(json, isTool) || json.split(`
`).every((line) => isJsonCall(line, isTool));
}
function isJsonCall(text, isTool) {
  const parsed = safeParse(pipe(string(), parseJson()), text);
  if (!parsed.success)
    return false;
  const calls = [
    is(object({ tool_calls: array(unknown()) }), parsed.output) ? parsed.output.tool_calls : parsed.output
  ].flat();
  const isCall = (value) => {
    if (!is(Call, value))
      return false;
    if (value.function instanceof Object)
      return isCall(value.function);
    return isTool(String(value.name ?? value.tool ?? value.function).toLowerCase()) && ARGUMENT_KEYS.some((key) => key in value && !Array.isArray(value[key])) && !("description" in value);
  };
  return calls.length > 0 && calls.every(isCall);
}

export { withoutMarkup };
