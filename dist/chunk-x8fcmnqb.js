// src/support/one-word.ts
var REASONING_END = /<\/(?:think|thinking|thought|reasoning)>|\[\/think\]/i;
var REASONING_START = /<(?:think|thinking|thought|reasoning)>|\[think\]/i;
var LABELLED_WORD = /^(?:json)?(?:(?:final)?(?:answer|stakes|kind|verdict|status|label):)?([a-z]+)$/i;
var MARKUP = /[\s*_`"'“”#>.!。()[\]{}-]/g;
function afterReasoning(reply) {
  const answer = reply.split(REASONING_END).at(-1) ?? "";
  return REASONING_START.test(answer) ? "" : answer;
}
var loneWord = (answer) => LABELLED_WORD.exec(answer.replace(MARKUP, ""))?.[1]?.toLowerCase();

export { afterReasoning, loneWord };
