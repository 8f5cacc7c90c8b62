// Recognises two kinds of final text that are not a report: an announcement of what the subagent will do next, and a
// bare sign-off. When in doubt, neither matches, and the text reaches the parent as it would without the guard.

const any = (...patterns: string[]) => `(?:${patterns.join("|")})`

const ACTION_VERBS =
  "add|address|analy[sz]e|apply|begin|build|change|check|clean|compare|confirm|continue|create|debug|dig|double-check|edit|examine|explore|fetch|find|fix|generate|get|grep|implement|inspect|install|investigate|list|look|make|modify|move on|open|patch|proceed|put together|re-?run|re-?read|read|refactor|remove|rename|replace|review|rewrite|run|scan|search|see|set up|start|take a|test|trace|try|update|use|verify|wire|write"
const UNDER_WAY =
  "(?:adding|checking|creating|fixing|looking|opening|pulling|reading|running|searching|updating|writing)"
const LEAD_IN = "(?:(?:now|next|first|then|finally|so|ok|okay|good|great|alright|wait|actually),? ){0,2}"
const ADVERBS = "(?:(?:now|also|first|next|just|quickly|go ahead and) ){0,2}"
const I_WILL = "let me|i'll|i will|i'm going to|i am going to"
/** These can also start advice to the reader, as in "Time to review and merge". */
const WE_SHOULD = "let's|i need to|i should|time to"

/**
 * Matches a sentence that says what its writer is about to do: by its start, or in Japanese,
 * Korean and Turkish by its end.
 */
const INTENT = new RegExp(
  any(
    `^${LEAD_IN}(?:${I_WILL}) ${ADVERBS}(?:${ACTION_VERBS})\\b`,
    `^${LEAD_IN}(?:(?:now|next|first|wait),? (?:${WE_SHOULD})|(?:${WE_SHOULD}) (?:now|first)) ${ADVERBS}(?:${ACTION_VERBS})\\b`,
    "^(?:(?:现在|接下来|下面|然后)[,，]?)?(?:让我|我)(?:[来去先将再]|现在来|继续|看看|看一下|检查一下)|^(?:现在|接下来|下面)[,，]?(?:让我|我[要会看])",
    `^(?:now )?${UNDER_WAY} (?:the|a|an|for|up|at|into) .*(?:(?: now| next)\\.?|\\.\\.\\.|…|:)$`,
    "^(?:次に|では|それでは|続いて|まず|これから).*(?:します|みます|いきます|ましょう|書きます|調べます|見ます)",
    "^(?:이제|다음으로|먼저).*겠습니다",
    "^(?:ahora |a continuación,? )?(?:voy a|déjame) (?!dejar|parar)|^(?:agora|em seguida,?) (?:eu )?vou |^deixa eu ",
    "^(?:maintenant,? |ensuite,? )?je vais (?:maintenant |d'abord )?(?!laisser)\\p{L}+(?:er|ir|re) ",
    "^(?:jetzt|nun|als nächstes) (?:werde|schaue|prüfe|lese|suche|schreibe|erstelle|ändere|passe|führe|teste) ich |^ich werde (?:jetzt|nun) ",
    "^(?:теперь|сейчас|далее) (?:я )?(?:проверю|посмотрю|прочитаю|открою|найду|запущу|напишу|создам|добавлю|исправлю|обновлю|удалю)[ ,]",
    "^(?:şimdi|sırada) .*(?:eyim|ayım|elim|alım|ceğim|cağım)",
    "^(?:bây giờ|giờ|tiếp theo),? (?:tôi|mình) sẽ |^để (?:tôi|mình) ",
  ),
  "u",
)
/** Openings that count with any verb, if the sentence ends in a colon or an ellipsis. */
const OPENING = new RegExp(`^${LEAD_IN}(?:${I_WILL}|${WE_SHOULD}|now|next|moving on|here is|here are|here's)\\b.* `)
/** A complete report may end with an offer, a request or a promise to wait, as in "I'll fix it if you want". */
const OFFER =
  /\b(?:you|your|if|once|when|unless|later|tomorrow|si|se|wenn|falls)\b|если|nếu|如果|bekle|esperar|aguardar|attendre|warten|等待|待ち|기다|chờ|\?$/u
const SENTENCE_END = /(?<=[.!?…]) +|(?<=[。！？])|\n+| [—–] /u
/** A longer text counts as unfinished only if it ends in a colon, and never counts as a sign-off. */
const REMARK_CHARS = 300

const sentencesOf = (text: string) => text.trim().slice(-REMARK_CHARS).split(SENTENCE_END).filter(Boolean)

export function announcesMoreWork(text: string): boolean {
  const sentence = normalise(sentencesOf(text).at(-1) ?? "")
  if (/[:：]$/.test(sentence)) return OPENING.test(sentence) || INTENT.test(sentence)
  // A colon or a dash inside the sentence means that the announced content follows it.
  if (text.trim().length > REMARK_CHARS || OFFER.test(sentence) || /: |：|—/.test(sentence)) return false
  return INTENT.test(sentence) || (/(?:\.\.\.|…)$/.test(sentence) && OPENING.test(sentence))
}

/** Whether the text has nothing but an announcement or a sign-off. */
export const reportsNothing = (text: string) =>
  isSignOff(text) || (sentencesOf(text).length === 1 && announcesMoreWork(text))

/** A clause with one of these says that the work is over, or points at what came before. */
const FINISHING_WORD = new RegExp(
  any(
    "\\b(?:done|finished|completed?|conclude[sd]|completes|wrap(?:s|ped) (?:it |this )?up|checked off|delivered|all set)\\b",
    "\\b(?:see|as \\w+|provided|given|report|findings|summary|results?|details|analysis|everything)\\b.* above$|\\b(?:see|as \\w+) above|\\b(?:previous|last) (?:message|reply)",
    "完成|完毕|结束|以上|如上|就这些|完了|終わりました|終了しました|上記|완료|마쳤|이상입니다",
    "termin(?:ad[oa]s?|ée?s?|ei)(?!\\p{L})|completad[oa]|conclu[íi]d[oa]|finalizad[oa]|\\b(?:listo|hecho|pronto|feito|arriba|acima|ci dessus)\\b",
    "\\b(?:fertig|erledigt|abgeschlossen|siehe oben)\\b|готов[оа]?$|выполнен|заверш[её]н|закончи|выше$",
    "tamamla(?:ndı|dım)|bitti|yukarıda|xong|hoàn (?:tất|thành)|ở trên",
  ),
  "u",
)
const CLOSING_PHRASE = new RegExp(
  `^${any(
    "that(?:'s| is) (?:all|it|everything)(?: from me| for now| i found)?|that covers .{1,30}|end of (?:the )?report",
    "(?:there is |there's |i have )?nothing (?:is )?(?:else|more|further|left)(?: to \\w+)?|no further \\w+(?: is| are)?(?: needed| required)?(?: from me)?",
    "(?:todo|task) list (?:is )?updated|let me know if .{1,60}|hope (?:this|that) helps|thanks|ok|okay",
    "eso es todo|é isso|c'est (?:tout|fait)|voilà|das war's|das ist alles|(?:это|на этом) вс[её]|tamam",
  )}$`,
  "u",
)
/**
 * A number, code, a negation or a reservation is real information and not a sign-off,
 * as in "The build has not finished".
 */
const INFORMATION =
  /[\p{N}`_/]|\w\.\w|n't\b|\b(?:not|never|but|except|only|with|without|nicht|aber|pas|mais|pero|não|mas)\b|^no |(?:^| )(?:не|но|chưa|không) |未|没|但|ません|않|못/u
const MAX_CLAUSE_CHARS = 60

/** Whether the text says only that the work is over, or points at what came before. */
export function isSignOff(text: string): boolean {
  if (text.length > REMARK_CHARS) return false
  const said = normalise(text)
  const clauses = said
    .split(/[^\p{L}\p{M}\p{N}' -]+/u)
    .map((clause) => clause.replaceAll("-", " ").trim())
    .filter(Boolean)
  // A tick, a thumbs-up or dots alone are a sign-off. Other symbols, such as `[]` or a cross, are an answer.
  if (clauses.length === 0) return /^[✅👍.]+$/u.test(said)
  const finishes = (clause: string) =>
    clause.length <= MAX_CLAUSE_CHARS && FINISHING_WORD.test(clause) && !INFORMATION.test(said)
  return clauses.every((clause) => CLOSING_PHRASE.test(clause) || finishes(clause))
}

const normalise = (text: string) => text.toLowerCase().replaceAll("’", "'").replaceAll("**", "").trim()
