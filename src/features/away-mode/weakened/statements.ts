// Source text as statements, so that comments, quotes and line breaks make no difference.
export interface Statement {
  tokens: string[]
  /** The tokens as one text with every string emptied, so that no pattern matches inside a string. */
  code: string
  indent: number
}

/** Patterns see no more of a statement, which bounds their time. */
const MAX_CODE = 1000

// Every closing mark is optional, so no match fails after a long search.
const quoted = (mark: string, stop = "\\n") =>
  String.raw`${mark}[^${mark}\\${stop}]*(?:\\[^][^${mark}\\${stop}]*)*${mark}?`
const lexer = (...special: string[]) =>
  new RegExp(
    [
      ...special,
      quoted('"'),
      String.raw`\n[ \t]*|\d[\w.]*(?:(?<=e)-\d+)?|[\w$]+|[=!]==?|[=-]>|[<>:]=|&&|\|\||::|\S`,
    ].join("|"),
    "g",
  )
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`
const LONG_STRING = `"""[^]*?(?:"""|$)`
const PYTHON = lexer("#.*", LONG_STRING, "'''[^]*?(?:'''|$)", quoted("'"))
const RUST = lexer(COMMENT, 'r#"[^]*?(?:"#|$)', quoted('"', ""), String.raw`'\\?.'`)
const OTHERS = lexer(COMMENT, LONG_STRING, quoted("'"), quoted("`", ""), `(?<=[(,=] ?)${quoted("/")}`)

// These run for every token, so a comparison of characters comes before any pattern.
const WORD_VALUES = new Set(["true", "false", "True", "False", "null", "nil", "None"])
export const isString = (token: string) =>
  token.length > 1 && (token[0] === '"' || token[0] === "/" || token[1] === "#")
export const isLiteral = (token: string) => isString(token) || (token >= "0" && token < ":") || WORD_VALUES.has(token)
export const isName = (token: string) => !isLiteral(token) && /^[a-z_$]/i.test(token)

/** A line break is a token too, with the indentation after it. */
export function tokensOf(path: string, text: string): string[] {
  const python = path.endsWith(".py")
  return (text.match(python ? PYTHON : path.endsWith(".rs") ? RUST : OTHERS) ?? [])
    .filter((token) => (python ? !"#\\".includes(token.charAt(0)) : token[0] !== "/" || !/^\/[/*]/.test(token)))
    .map((token) =>
      token.length > 1 && `'"\``.includes(token.charAt(0))
        ? `"${token.slice(1, -1).replace(/\\(?=['"])/g, "")}"`
        : token,
    )
}

export const ASSERTION =
  /\b(_?assert\w*|(?<!\.)expect(TypeOf|[A-Z]\w*)?[(.]|t\.(Error|Fatal|Fail)\w*\(|verify(?=\()|(debug|prop)_assert\w*|should(?=\.)|fail(?=\()|require\.[A-Z]|pytest\.(raises|warns)|t\.(is|not|true|false|deepEqual|equal|same|ok|throws\w*)\(|should_panic)|\)\.expect\((?!"")/
const OPENS_BLOCK = /^(\)|=>|->|\|\|?|else|try|finally|do|move|async|loop)$/
const BLOCK_WORD = /^(fn|mod|impl|class|function|void|throws|if|for|while|match|catch)$/
const CONTINUES = /^([=+,.?]|[=!]==?|&&|\|\||=>|:=)$/

export function statementsOf(path: string, text: string): Statement[] {
  const [python, go] = [path.endsWith(".py"), path.endsWith(".go")]
  // In Go a block's brace follows a space, and a value's does not.
  const all = tokensOf(path, go ? text.replace(/(?<=[^\s,:{]) \{/g, " do {") : text)
  const statements: Statement[] = []
  const open: string[] = []
  let [tokens, indent, lineIndent, asserts, blockWord] = [[] as string[], 0, 0, false, false]
  function end() {
    if (tokens.at(-1) === "do") tokens.pop()
    const words = tokens.map((token, at) =>
      isString(token) ? '""' : /^\w/.test(token) && /\w$/.test(tokens[at - 1] ?? "") ? ` ${token}` : token,
    )
    if (tokens.some((token) => isName(token) || isLiteral(token)))
      statements.push({ tokens, code: words.join("").slice(0, MAX_CODE), indent })
    ;[tokens, asserts, blockWord] = [[], false, false]
  }
  for (const [at, token] of all.entries()) {
    const [last, inBlock] = [tokens.at(-1) ?? "", (open.at(-1) ?? "block") === "block"]
    if (token[0] === "\n") {
      lineIndent = token.length - 1
      if (inBlock && !CONTINUES.test(last) && !/^(\.|&&|\|\||\{)$/.test(all[at + 1] ?? "")) end()
    } else if (token === ";" && inBlock && !(go && /^(if|else|for)$/.test(tokens[0] ?? ""))) end()
    else if (token === "{" && !python && (inBlock || !asserts) && (OPENS_BLOCK.test(last) || (inBlock && blockWord))) {
      open.push("block")
      end()
    } else if (token === "}" && inBlock) {
      open.pop()
      end()
    } else {
      if ("([{".includes(token)) open.push(token)
      else if (")]}".includes(token) && !inBlock) {
        open.pop()
        if (last === ",") tokens.pop()
      }
      if (tokens.length === 0) indent = lineIndent
      asserts ||= /^(expect$|assert)/.test(token)
      blockWord ||= BLOCK_WORD.test(token)
      tokens.push(token)
    }
  }
  end()
  return statements
}
