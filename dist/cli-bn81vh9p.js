import {
  formatCount,
  formatSuccess
} from "./cli-xbss84wg.js";

// src/cli/html/markup.ts
class Markup {
  source;
  constructor(source) {
    this.source = source;
  }
}
function markup(literals, ...values) {
  return new Markup(literals.map((literal, index) => literal + sourceOf(values[index])).join(""));
}
var UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}]/gu;
function sourceOf(content) {
  if (content instanceof Markup)
    return content.source;
  if (Array.isArray(content))
    return content.map(sourceOf).join("");
  if (content === false || content === undefined)
    return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replace(UNPRINTABLE, "�");
}

// src/cli/html/page.ts
function renderHtml(report) {
  const tools = report.tools.map((tool) => markup`<li>${tool.name}: ${formatSuccess(tool)} of ${formatCount(tool.calls)}</li>`);
  return markup`<!doctype html><meta charset="utf-8"><h1>${report.project}</h1><ul>${tools}</ul>`.source;
}
export {
  renderHtml
};
