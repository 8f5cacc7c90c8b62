// Finds the question on which an agent's reply ends, when it asked in prose and not through the question tool.

/** A question may be followed by this many remarks, such as "I lean towards the first." One to the reader, by twice as many. */
const MAX_REMARKS = 3
/** Bounds the work of the patterns below. */
const MAX_LINE_CHARS = 2000
const OPTION_HEADING = /^#+ (?:option\b|[A-Z\d][.):])/i
const LIST_ITEM = /^(?:[-*•+] |\d+[.)] |\(?[A-Za-z]\) |\||\*\*(?:(?:option )?[A-Z\d][.):]|[^*?]{1,30}:\*\*))/i
const SENTENCE_END = /(?<=[.!?][*_]{0,2}) +(?=\P{Ll})|(?<=[。！？])/gu
const ENDS_IN_QUESTION_MARK = /(?:[?？؟]|(?:ます|です|しょう)か。)[^\p{L}\p{N}]{0,8}$|[?？؟] \([^()]*\)\.?$/u
/** Code, links and quotations may hold a question that is not the agent's. */
const QUOTED = /`[^`]*`|\[[^\]]*\]\([^)]*\)|https?:\/\/\S*[^\s?]|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」/g

/** Words that ask for something without a question mark. */
const REQUEST = new RegExp(
  [
    String.raw`\bplease (?:confirm|specify|provide|share|send|give|paste|choose|pick|tell|clarify|advise|approve|decide|reply|point me|let me know (?!if))`,
    String.raw`\b(?:let me know|tell me) (?:which|whether|what|how|where|when|who|your|the|and i|so i|if (?:i (?:should|can|may)|that's ok|you(?:'d| would)? (?:want|like|prefer) me))`,
    String.raw`(?:^|^before [^,]*, )(?:just )?(?:send me|give me|point me|paste|(?:pick|choose) (?:one|an?|between)|reply (?:with|…)|confirm (?:and|that|the|which|whether)|approve|say the word)\b`,
    String.raw`\bi(?:'ll| still)? need (?:you to|your\b)|\bneed .{1,60} from you|\b(?:awaiting|wait(?:ing)? (?:for|on)) your\b|\byour call\b`,
    String.raw`^(?:(?:which|what|when|where|how) .{0,30}\b(?:do you|should i|would)|shall i|should i|do you want|would you|(?:can|could) you)\b[^.!]*$`,
    "请(?:告诉|告知|确认|提供|选择|指定)|請(?:告訴|確認|提供|選擇)|(?:教えて|選んで|指定して|共有して)ください|(?:알려|선택해|확인해) ?주세요",
    String.raw`\bbitte (?:teil|bestätig|sag|gib|wähl|schick|nenn)|\b(?:dime|indícame|confirma|confírmame|confirme|me diga|informe|indiquez|confirmez|dites-moi|dis-moi)\b`,
    "(?:укажите|подтвердите|пришлите|выберите|уточните|скажите)|lütfen .*(?:belirt|onayla|paylaş|gönder|seç)|(?:vui lòng|hãy) (?:cho|xác nhận|chọn|cung cấp|gửi)",
  ].join("|"),
  "iu",
)
/** With these, a request is only a courtesy. */
const COURTESY =
  /^if\b(?!.*please (?:confirm|approve|specify|provide))|\bif (?:anything|you (?:need|have|run|hit|see))|anything else|如有|如果|何か|必要で|있으(?:면|시면)|\bfalls\b|\bsi (?:necesitas|tienes|vous avez)|если|nếu/iu
/** A question of this kind that has more text after it is one that the agent answers itself. */
const RHETORICAL =
  /^(?:(?:so|and|but|now),? |.{0,30}: |¿)?(?:why\b|how come|(?:what|where|how) (?:did|was|went|caused|changed|happened|about|does)\b|the (?:\w+ ){0,2}\w+\?|por qu[eé]|pourquoi|warum|wieso|perché|почему|为什么|為什麼|なぜ|왜|neden|tại sao)/iu
const STARTS_AN_ANSWER =
  /^(?:yes|no|nope|not|because|only|mostly|probably|(?:it )?turns out|i don't think|ja|nein|oui|non|sí|да|нет)(?!\p{L})/iu
const TO_THE_READER = /\b(?:you|your|should i|shall i|may i|can i|want me)\b[^:]*$/i

export function closingQuestion(reply: string): string | undefined {
  // Newest first. Options or further questions may follow in a list, which counts as no remark.
  const remarks: string[] = []
  let listFollows = false
  for (const line of ownLines(reply).toReversed()) {
    if (line.startsWith("#")) {
      if (!OPTION_HEADING.test(line)) return undefined
      remarks.length = 0
      listFollows = true
      continue
    }
    const isItem = LIST_ITEM.test(line)
    for (const { sentence, plain } of sentencesOf(line.replace(LIST_ITEM, "")).toReversed()) {
      const isNearEnd = remarks.length <= MAX_REMARKS
      if (isNearEnd && REQUEST.test(plain) && !COURTESY.test(plain)) return sentence
      const isQuestion =
        (isNearEnd || TO_THE_READER.test(plain)) && ENDS_IN_QUESTION_MARK.test(plain) && !line.startsWith("|")
      const isOpen = listFollows || !isAnswered(plain, remarks.at(-1))
      if (isQuestion && isOpen && (!isItem || line.endsWith(sentence))) return sentence
      if (!isItem && remarks.push(plain) > 2 * MAX_REMARKS) return undefined
      listFollows = isItem
    }
  }
  return undefined
}

/** In doubt a question is open, since a session that waits must not read as finished. */
const isAnswered = (question: string, next: string | undefined) =>
  next !== undefined && !TO_THE_READER.test(question) && (RHETORICAL.test(question) || STARTS_AN_ANSWER.test(next))

/** Without code blocks, and without a quotation that a colon introduces. */
const ownLines = (reply: string) =>
  reply
    .replace(/^ *(`{3,}|~{3,})[^]*?^ *\1.*$/gm, "")
    .replace(/:\n+(?:>.*(?:\n|$))+/g, ":\n")
    .split("\n")
    .map((line) => line.trim().replace(/^> ?/, "").slice(-MAX_LINE_CHARS))
    .filter(Boolean)

/** In `plain`, "…" stands for whatever is quoted. */
function sentencesOf(line: string): { sentence: string; plain: string }[] {
  const masked = line.replaceAll("’", "'").replace(QUOTED, (quoted) => "…".repeat(quoted.length))
  const starts = [0, ...Array.from(masked.matchAll(SENTENCE_END), (end) => end.index + end[0].length)]
  return starts
    .map((start, index) => ({
      sentence: line.slice(start, starts[index + 1]).trim(),
      plain: masked
        .slice(start, starts[index + 1])
        .replace(/…+/g, "…")
        .replace(/^[*_]+/, "")
        .trim(),
    }))
    .filter(({ sentence }) => sentence)
}
