// The vocabulary as patterns. They are built for the first text, since compiling them would add to start-up.
import * as words from "./vocabulary.ts"

function compile() {
  const { CODE, EVERYDAY_WORD, GLUE, IS, KEY, PASSWORD, PASSWORD_IN_ENGLISH, PHRASE, SIGNING_IN, TECHNICAL_NAME } =
    words
  // Without the `u` flag, with which V8 takes many times as long to compile a pattern that ignores case.
  const pattern = (source: string) => new RegExp(source, "i")
  const wordsBetween = String.raw`(?: (?!\S{0,9}\[redacted)[^\s.?!]{1,30}){0,10}?`
  const closing = String.raw`[*_"'\x60]{0,3}`
  const markup = String.raw`[\s*_~:=>"'\x60(]{0,9}$`
  return {
    password: pattern(PASSWORD),
    signingIn: pattern(SIGNING_IN),
    key: pattern(KEY),
    code: pattern(CODE),
    phrase: pattern(PHRASE),
    technical: pattern(`^${TECHNICAL_NAME}$`),
    everyday: pattern(`^${EVERYDAY_WORD}$`),
    glue: pattern(`^${GLUE}$`),
    /** A question whose options are passwords. */
    asksWhich: pattern(String.raw`\b(?:which|what) (?:\w{1,20} )?${PASSWORD_IN_ENGLISH}(?: ${GLUE}\b|\?)`),
    /** Ends where a value comes, as "password", "pw → " and "the secret for the wiki is " do. */
    introduction: pattern(
      String.raw`(?:(?<!\b(?:add|fix|implement|refactor|improve|an?) )${PASSWORD_IN_ENGLISH}(?:${closing}${wordsBetween} (?:to|like|type|enter|try|use))?|(?<![a-z])pass|(?:${PASSWORD}|secret)${closing}${wordsBetween} ?${IS}|(?:locked|protected|encrypted) with|identified by|(?:admin|root|(?:as|is|user|:) \S{1,60}) /)${markup}`,
    ),
  }
}

let compiled: ReturnType<typeof compile> | undefined
export const patterns = () => (compiled ??= compile())
