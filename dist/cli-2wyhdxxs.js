// src/cli/inside-opencode.ts
var isInsideOpenCode = () => process.env.OPENCODE === "1" || process.env.OPENCODE_TERMINAL === "1";

export { isInsideOpenCode };
