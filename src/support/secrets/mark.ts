// What stands in for a secret, and what only looks like one.

export const MARK = "[redacted]"

/** Such as `$KEY`, `<token>`, `****` or `process.env.KEY`. */
export const PLACEHOLDER =
  /^(?:\$[{(]|\{\{|\[redacted\]|<[a-z _-]*(?:>|$)|(?:\$[a-z_:]+|%\w+%|[{[(][a-z _-]*[}\])]?|[*….]+|x{3,}|your[-_ ][a-z _-]*)\W*$|(?:process|os|env|config|settings|secrets|this|self|import)\.|(?:string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin)\b)/i

/** The hosts' own ids, which the log is read by. They open nothing. */
export const HOST_ID = /^(?:ses|msg|prt|que|per|frm|evt)_[\da-f]{12}[a-zA-Z\d]{14}$/
