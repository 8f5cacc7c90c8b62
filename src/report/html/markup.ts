// Builds all of the page's HTML. Every value put into the template is escaped, unless it is itself a `markup` result.
import { terminalSafe } from "../../support/text.ts"

class Markup {
  constructor(readonly source: string) {}
}

export type { Markup }
export type Content = Markup | string | number | false | undefined | Content[]

/** Attribute values must be quoted. Not named `html`, as the formatter would then rewrite the white space. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(values[index])).join(""))
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (Array.isArray(content)) return content.map(sourceOf).join("")
  if (content === false || content === undefined) return ""
  return terminalSafe(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}
