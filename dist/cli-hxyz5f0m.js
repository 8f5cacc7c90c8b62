// src/cli/inside-opencode.ts
var isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1";
function refuseInsideOpenCode(what, instead) {
  if (isInsideOpenCode())
    throw new Error(`${what} from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or ${instead}.`);
}

export { isInsideOpenCode, refuseInsideOpenCode };
