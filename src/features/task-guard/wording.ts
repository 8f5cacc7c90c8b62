// Two kinds of last words that are no report: the announcement of a next step, and a bare sign-off.
// Both rules are narrow. What they miss reaches the parent as it would without the guard.

const any = (...patterns: string[]) => `(?:${patterns.join("|")})`

const NEXT_STEP =
  "add|address|analy[sz]e|apply|begin|build|change|check|clean|compare|confirm|continue|create|debug|dig|double-check|edit|examine|explore|fetch|find|finish|fix|grep|implement|inspect|install|investigate|list|look|make|modify|move on|open|patch|proceed|put together|re-?run|re-?read|read|refactor|remove|rename|replace|review|rewrite|run|scan|search|see|set up|start|take a|test|trace|try|update|verify|wire|write"

/** How a sentence opens, or in Japanese, Korean and Turkish ends, when it says what its writer is about to do. */
const INTENT = new RegExp(
  any(
    `^(?:(?:now|next|first|then|finally|so|ok|okay|good|great|alright|wait|actually),? ){0,2}(?:let me|let's|i'll|i will|i'm going to|i am going to|i need to|time to) (?:(?:now|also|first|next|just|quickly|go ahead and) ){0,2}(?:${NEXT_STEP})\\b`,
    "^(?:现在|接下来|下面|然后)[,，]?(?:让我|我来|我将|我要|我去|我先|我会|我)|^(?:让我|我来|我先|我现在)",
    "^(?:次に|では|それでは|続いて|まず|これから).*(?:します|みます|いきます|ましょう|書きます|調べます|見ます)",
    "^(?:이제|다음으로|먼저).*겠습니다",
    "^(?:ahora |a continuación,? )?(?:voy a|déjame) (?!dejar|parar)|^(?:agora|em seguida,?) (?:eu )?vou |^deixa eu ",
    "^(?:maintenant,? |ensuite,? )?je vais (?!m'arrêter|laisser)",
    "^(?:jetzt|nun|als nächstes) (?:\\p{L}+e|werde) ich |^ich werde (?:jetzt|nun) ",
    "^(?:теперь|сейчас|далее) (?:я )?\\p{L}+[юу][ ,]",
    "^(?:şimdi|sırada) .*(?:eyim|ayım|elim|alım|ceğim|cağım|yorum)",
    "^(?:bây giờ|giờ|tiếp theo),? (?:tôi|mình) sẽ |^để (?:tôi|mình) ",
  ),
  "u",
)
/** An offer, as in "I'll fix it if you want", ends a healthy report. */
const CONDITION = /\b(?:if|once|when|unless|later|tomorrow|si|se|wenn|falls)\b|если|nếu|如果|\?$/u
const SENTENCE_END = /(?<=[.!?…]) +|(?<=[。！？])|\n+| [—–] /u
/** Past this length, only a dangling colon shows that a text was not meant to end there. */
const REMARK_CHARS = 300

export function announcesNextStep(text: string): boolean {
  const trimmed = text.trim()
  const sentence = normalise(trimmed.slice(-REMARK_CHARS).split(SENTENCE_END).findLast(Boolean) ?? "")
  const dangles = /[:：]$/.test(sentence)
  if (dangles && /^(?:now|next|moving on)\b.* /.test(sentence)) return true
  if (!INTENT.test(sentence)) return false
  // A colon with something after it delivers what it announced.
  return dangles || (trimmed.length <= REMARK_CHARS && !CONDITION.test(sentence) && !/: |：|—/.test(sentence))
}

const FINISHED = any(
  "(?:(?:i'm|i am|we're|all|that's) )?(?:all )?(?:done|finished|set)(?: here| now)?",
  "(?:(?:the|my|all) )?(?:(?:task|work|report|review|analysis|audit|investigation|search|todo|item)s? )?(?:(?:is|are) )?(?:now )?(?:completed?|done|finished)",
  "that(?:'s| is) (?:all|it|everything)(?: from me| for now| i found)?|that (?:concludes|completes|covers|wraps up) .{1,30}|end of (?:the )?report",
  "(?:there is |there's |i have )?nothing (?:is )?(?:else|more|further|left)(?: to \\w+)?|no further \\w+(?: is| are)?(?: needed| required)?(?: from me)?",
  ".{0,50}\\babove|let me know if .{1,60}|hope (?:this|that) helps|thanks|ok|okay",
  "(?:已|任务|全部)?完成了?|以上|就这些|(?:以上|完了)(?:です|しました)|완료(?:했습니다|되었습니다)?|이상입니다",
  "listo|hecho|eso es todo|pronto|feito|concluído|é isso|terminé|c'est (?:tout|fait)|voilà|fertig|erledigt|das war's|das ist alles",
  "готово|это вс[её]|на этом вс[её]|tamam(?:landı)?|bitti|(?:đã )?xong(?: rồi)?|hoàn tất",
)
const SIGN_OFF_CLAUSE = new RegExp(`^${FINISHED}$`, "u")

/** Whether the text says only that the work is over, or points at what came before. */
export function isSignOff(text: string): boolean {
  if (text.length > REMARK_CHARS) return false
  const clauses = normalise(text)
    .split(/[^\p{L}\p{N}' ]+/u)
    .map((clause) => clause.trim())
    .filter(Boolean)
  return clauses.every((clause) => SIGN_OFF_CLAUSE.test(clause))
}

const normalise = (text: string) => text.toLowerCase().replaceAll("’", "'").replaceAll("**", "").trim()
