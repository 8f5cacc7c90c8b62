import {
  withoutEscapes
} from "./cli-xf17dmmz.js";
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, {
      get: all[name],
      enumerable: true,
      configurable: true
    });
};

// src/support/secrets/vocabulary.ts
var exports_vocabulary = {};
__export(exports_vocabulary, {
  CODE: () => CODE,
  EVERYDAY_WORD: () => EVERYDAY_WORD,
  GLUE: () => GLUE,
  IS: () => IS,
  KEY: () => KEY,
  PASSWORD: () => PASSWORD,
  PASSWORD_IN_ENGLISH: () => PASSWORD_IN_ENGLISH,
  PHRASE: () => PHRASE,
  SIGNING_IN: () => SIGNING_IN,
  TECHNICAL_NAME: () => TECHNICAL_NAME
});

// src/support/secrets/mark.ts
var MARK = "[redacted]";
var PLACEHOLDER = /^(?:\$[{(]|\{\{|\[redacted\]|<[a-z _-]*(?:>|$)|(?:\$[a-z_:]+|%\w+%|[{[(][a-z _-]*[}\])]?|[*….]+|x{3,}|your[-_ ][a-z _-]*)\W*$|(?:process|os|env|config|settings|secrets|this|self|import)\.|(?:string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin)\b)/i;
var HOST_ID = /^(?:ses|msg|prt|que|per|frm|evt)_[\da-f]{12}[a-zA-Z\d]{14}$/;

// src/support/secrets/vocabulary.ts
var oneOf = (words) => `(?:${words.trim().split(/\s+/).join("|")})`;
var wholeWord = (words) => `(?<![a-z])${oneOf(words)}(?![a-z])`;
var PASSWORD_IN_ENGLISH = `(?:pass ?(?:word|phrase|code|wd)s?|${wholeWord(String.raw`pw pwd pword p\/w psk`)})`;
var PASSWORD = String.raw`(?:${PASSWORD_IN_ENGLISH}|${wholeWord(String.raw`
  senha clave parola şifre\p{L}{0,6} [a-z]{0,12}passwort kennwort wachtwoord lösenord(?:et)? hasło heslo jelszó salasana
  adgangskode passord(?:et)? contrase[ñn]a mot\sde\spasse mdp mật\skhẩu kata\ssandi
  (?:secret|code|magic)\sword (?:unlock|seed|recovery|secret)\s(?:phrase|words) mnemonic security\s(?:question|answer)
  (?<!(?:first|second|third|one|single|tests?)\s)pass(?=\sis\b|\s?[:=→])  pass(?=\s\S{1,40}\suser)
  (?<=(?:db|admin|root|wifi|smtp|my|and|with|,|(?:user|login)\s\S{1,40})\s)pass(?!\s(?:it|the|them|a|in|to|through)\b)
`)}|парол\p{L}{0,3}|密码|密碼|口令|パスワード|비밀번호|암호|كلمة (?:المرور|السر)|סיסמ\p{L}|पासवर्ड|κωδικό\p{L}?)`;
var SIGNING_IN = `(?:${PASSWORD}|${wholeWord(String.raw`
  secrets? creds? credentials? zugangsdaten log(?:ged)?\s?(?:in|on)(?:to|s)? sign\s?in username unlock\w* decrypt\w*
  (?:encrypted|protected|locked|opens?)\swith identified wi-?fi wlan ssid sudo ssh rdp vpn s?ftp \w{0,4}passwd
  (?:as|user)\s(?:admin|root) (?<!\/)(?:admin|root)(?=\s?[/:]|\s(?:user|account))
  pgpass netrc keystore community authenticate\w*
`)}|логин|登录|ログイン)`;
var KEY = `(?:${wholeWord(String.raw`
  \w{0,10}tokens? (?<!(?:known|primary|foreign|unique|sort|cache|shortcut|arrow)\s)(?:api)?keys?
  cookies? auth authorization bearer licen[cs]e salt pepper seed chave cl[ée] jeton schlüssel
`)}|ключ|токен|секрет|密钥|令牌|キー|トークン|토큰)`;
var CODE = `(?:${PASSWORD}|${wholeWord(String.raw`
  pin(?!\s\S+\sto) puk t?otp [2m]fa cvv cvc combination kod c[óo]digo authenticator
  (?:backup|recovery|verification|confirmation|security|access|login|unlock|sms|one-time|door|gate|alarm)\scodes?
  (?<!(?:exit|error|status|zip|postal|source)\s)code(?=\sis\b|:)
`)}|код|验证码|暗証番号|인증번호)`;
var PHRASE = String.raw`(?:pass ?|\b)phrase\b|wallet seed|mnemonic|(?:seed|recovery|backup) words|app(?:-specific)? password`;
var IS = `(?:'s| ${oneOf("is was be ist lautet es est é è är er là jest")}(?: now| still| just)?|[:=：→]| [-–—] |->|是|为|は|는)`;
var TECHNICAL_NAME = oneOf(String.raw`
  o?auth\d? argon2\w* [bs]crypt pbkdf2 sha-?\d+ md5 [rehp]s\d{3} chacha20 i18n l10n a11y k8s e2e [2m]fa 1password
  (?:aes|rsa|tls|ssl|utf|ipv|https?|base|u?int|float|ed|wpa|fido|saml|pkcs|x|iso|rfc|es|h|python|node|html|win)-?v?[\d.]+
  log4j neo4j boto3 psycopg2 sqlite3 arm64 amd64 x86(?:_64)? route53 fail2ban localhost
  git(?:hub|lab) (?:java|type)script powershell wordpress (?:postgre|my|no)sql (?:mongo|dynamo|maria)db graphql
  open(?:ai|ssh|ssl|id|code|api|vpn) web(?:authn|socket) nextauth (?:local|session)storage httponly samesite
`);
var GLUE = oneOf(String.raw`
  a an and any are as at be but by can could do does don'?t for from has have how i if in into is it its it's let me my
  no not of on or our please pls should so than that the then this to use was way we what when which why will with you your
`);
var EVERYDAY_WORD = oneOf(String.raw`
  \p{L}{1,4} \w+(?:ed|ing|ions?|ments?|ity|ness|able|ible|ly|ance|ence|ory|ive|ous|less|ful|al|ur[ea]s?|ori[aoe]|ators?)
  about above accounts? admin after again against already always among another auth\w* because before behind below
  between blank breach\w* broken button cannot changes? check\w* client column\w* config confirm could\w* credentials
  database default dialog digest digits? does\w* during emails? empty enough entry errors? every except expir\w*
  fails? fields? files? first flows? forgot forms? found given grant hashes helper hidden hints? incorrect inputs?
  inside instead invalid issues? label later leaks? length limits? links? logic login looks? manager? match\w* meter
  might minimum mismatch modal module needs? never other pages? plain\w* polic\w+ prompts? recovery? requires? reset\w*
  reuse right rules? screen secrets? server shall short\w* should\w* shows? shown since somewhere stdin still storage
  stores? strength string strong\w* support tests? their there these those three through today toggle tokens? twice
  under unknown unless unset until updates? users? usernames? valid\w* values? vault where which while within without
  works? would\w* written wrong
  abgelaufen falsch incorrect[ao] oubli\p{L}+ vergessen
`);

// src/support/secrets/patterns.ts
function compile() {
  const { CODE, EVERYDAY_WORD, GLUE, IS, KEY, PASSWORD, PASSWORD_IN_ENGLISH, PHRASE, SIGNING_IN, TECHNICAL_NAME } = exports_vocabulary;
  const pattern = (source) => new RegExp(source, "iu");
  const wordsBetween = String.raw`(?: (?!\S{0,9}\[redacted)[^\s.?!]{1,30}){0,10}?`;
  const closing = String.raw`[*_"'\x60]{0,3}`;
  const markup = String.raw`[\s*_~:=>"'\x60(]{0,9}$`;
  return {
    password: pattern(PASSWORD),
    signingIn: pattern(SIGNING_IN),
    key: pattern(KEY),
    code: pattern(CODE),
    phrase: pattern(PHRASE),
    technical: pattern(`^${TECHNICAL_NAME}$`),
    everyday: pattern(`^${EVERYDAY_WORD}$`),
    glue: pattern(`^${GLUE}$`),
    asksWhich: pattern(String.raw`\b(?:which|what) (?:\w{1,20} )?${PASSWORD_IN_ENGLISH}(?: ${GLUE}\b|\?)`),
    introduction: pattern(String.raw`(?:(?<!\b(?:add|fix|implement|refactor|improve|an?) )${PASSWORD_IN_ENGLISH}(?:${closing}${wordsBetween} (?:to|like|type|enter|try|use))?|(?<![a-z])pass|(?:${PASSWORD}|secret)${closing}${wordsBetween} ?${IS}|(?:locked|protected|encrypted) with|identified by|(?:admin|root|(?:as|is|user|:) \S{1,60}) /)${markup}`)
  };
}
var compiled;
var patterns = () => compiled ??= compile();

// src/support/secrets/words.ts
var NUMBER = /^[#$€£~<>+-]?v?\d[\d.,:/_x-]*(?:\)\/\w+|T[\d:.]+Z?|-?(?:[a-z]|[kmgt]i?b|ms|px|st|nd|rd|th|min|sec|bits?|digits?|chars?|bytes?|days?|hours?|minutes?)|[%+])?$/;
var EMAIL_OR_PACKAGE = /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$|^[a-z][\w-]*@(?:localhost|latest|sha256|[\^~]?v?\d+\.[\d.x]+)$/;
var FILE_OR_HOST = /^[\w./@-]*\.(?:[a-z][a-z\d]{0,3}|local|internal|example)(?::\d+){0,2}$/;
var PATH_OR_BRANCH = /^[a-z][a-z-]*(?:\/[\w.-]*){2,}$|^(?:feat|feature|fix|release|src)\/|^[a-z-]+\/[a-z-]*$/;
var CONSTANT_OR_CALL = /^\$?[A-Z]+(?:_[A-Z]+\d?)+$|^[\w.]+\(\)?$|^[A-Z]\w+#[a-z_]+$(?<=(?:er|ice)#\w+)/;
var REFERENCE = /^(?:[\da-f]{7,10}|[A-Z]{2,10}-\d{1,5}(?:-\d+)?|#[\da-f]{3,8}|[A-Z]{1,3}#\d+)$/;
var ADDRESS = /^(?:[a-z+]+:\/\/|[~.]{0,2}\/[\w.-]*(?:\/|\W*$)|[A-Z]:\\|--[a-z]|-[a-z]\b|@[a-z-]+\/)/;
var isOrdinary = (word) => [NUMBER, ADDRESS, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, PLACEHOLDER, HOST_ID].some((pattern) => pattern.test(word)) || [[word], word.split(/[/+-]/)].some((parts) => parts.every((part) => patterns().technical.test(part)));
var pointsToASecret = (word) => [PLACEHOLDER, ADDRESS, patterns().technical].some((pattern) => pattern.test(word)) || /^\.env\b|^pass(?:word|phrase)s?$/i.test(word) || CONSTANT_OR_CALL.test(word) && isAboutSecrets(word);
var isReference = (word) => REFERENCE.test(word);
var isIdentifier = (word) => /^\.?[a-z]+(?:[_.-][a-z]+)+$|^[A-Za-z][a-z]+(?:[A-Z][a-z]+)+$/.test(word);
var partsOf = (word) => word.split(/[_./-]|(?<=\p{Ll})(?=\p{Lu})/u);
function isLongName(word) {
  const parts = partsOf(word);
  return parts.length > 4 && parts.every((part) => !/\d/.test(part) || isOrdinary(part));
}
var isAboutSecrets = (word) => (/^[a-z_.-]+$/i.test(word) || isLongName(word)) && partsOf(word).some((part) => /^(?:pass(?:word|phrase)?|secret|token|key|auth|login|credential)s?$/i.test(part));
function isEveryday(word) {
  const parts = partsOf(word);
  if (parts.length > 1 && parts.every((part) => part.length <= 4))
    return false;
  return parts.every((part) => patterns().everyday.test(part) && !/\d/.test(part));
}
var looksLikeAPassword = (word) => word.length >= 6 && /\p{L}{2}/u.test(word) && (/[\p{L}\d][!#$%&*@^~]+[\p{L}\d]|\d.*[!#$%*@]$|\p{L}[#$%*]$/u.test(word) || /^(?!\p{Lu}\p{Ll}+[12]?\d$)\p{Lu}[\p{L}._-]{3,}\d+\p{L}*$|^\p{Ll}{6,}\d{2,4}$|^\p{L}+\d\p{Ll}{2,}\p{Lu}?\p{Ll}*\d*$/u.test(word));
var mixesInDigits = (word) => word.length >= 5 && /\p{L}/u.test(word) && /\d/.test(word) && !isLongName(word);
var joinsWords = (word) => !isEveryday(word) && !isAboutSecrets(word) && (partsOf(word).length > 1 || /^[a-z]{12,}$|^[!#$%&@]|\p{L}{6}!$|\+/u.test(word)) && word.length >= 8;

// src/support/secrets/prose.ts
var REACH = 200;
var SENTENCE_BREAK = /[.?!。？] +(?=\p{Lu})/u;
var QUOTATION = /(?<![\p{L}\d])(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'(?!\p{L}))|`[^`\n]{1,200}`|[“„«‘「][^”“»’」\n]{1,200}[”“»’」]/gu;
var WORD = /[^\s"'`“”„«»‘’|\u2e80-\ud7ff\uff00-\uffef]{1,500}/g;
var WORD_PART = /(?:[^:=,;]|(?<=\d)[:,](?=\d))+/g;
var WRAPPING = /^([([{<*_~¿¡]{0,5})(.*?)([)\]}>*_~.?\\]{0,8})$/;
var ONE_WORD_OPTION = /^\p{Ll}{4,}(?: \(\p{L}+\))?$/u;
var LONG_PATH = /(?<![^\s"'`])(?:\/[\w.-]{1,100}){3,40}/g;
var SPACED_DIGITS = /(?<![\w.,:-])\d{2,4}(?: \d{2,4}){1,7}(?![\w:-])/g;
var PLAIN_WORDS = /(?<![\w'-])[a-z]{2,12}(?:,? [a-z]{2,12}){2,40}(?![\w'-])/g;
function topicsOf(text) {
  const { password, signingIn, key, code, phrase } = patterns();
  const words = text.replace(LONG_PATH, "").replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  return {
    password: password.test(words),
    signingIn: signingIn.test(words),
    key: key.test(words),
    code: code.test(words),
    phrase: phrase.test(words)
  };
}
function hideInProse(text, context) {
  const topics = topicsOf(`${context}
${text}`);
  if (patterns().asksWhich.test(context) && ONE_WORD_OPTION.test(text))
    return text.replace(/^\S+/, (word) => mayBeValue(word) ? MARK : word);
  let hidden = text;
  if (topics.signingIn || topics.key)
    hidden = hideQuotations(hidden, context);
  if (topics.code)
    hidden = hidden.replace(SPACED_DIGITS, MARK);
  if (topics.phrase)
    hidden = hidden.replace(PLAIN_WORDS, hidePhrase);
  return hideWords(hidden, topics);
}
var textBefore = (text, at) => text.slice(Math.max(0, at - REACH), at);
var isIntroducedBy = (before) => patterns().introduction.test(before) && !before.trimEnd().endsWith(MARK);
function hideQuotations(text, context) {
  return text.replace(QUOTATION, (quotation, at) => {
    const end = at + quotation.length;
    const before = textBefore(text, at).split(SENTENCE_BREAK).at(-1) ?? "";
    const [after = ""] = text.slice(end, end + REACH).split(SENTENCE_BREAK);
    const inner = quotation.slice(1, -1);
    const { signingIn, key } = topicsOf(`${context}
${before} ${after}`);
    const isFieldName = /^"[\w\\-]+":/.test(quotation + after);
    const isUserName = /\bfor user $/.test(before);
    if (!(signingIn || key) || isFieldName || isUserName || inner.includes(MARK) || PLACEHOLDER.test(inner))
      return quotation;
    const isName = isIntroducedBy(before) ? pointsToASecret(inner) : isOrdinary(inner) || isAboutSecrets(inner) || !signingIn && isIdentifier(inner);
    return isName && !/\s/.test(inner) ? quotation : quotation.charAt(0) + MARK + quotation.slice(-1);
  });
}
function hidePhrase(run) {
  const stretches = [[]];
  for (const word of run.split(/(?<= )/)) {
    const isSentence = patterns().glue.test(word.trim()) || patterns().phrase.test(word);
    if (isSentence)
      stretches.push([word], []);
    else
      stretches.at(-1)?.push(word);
  }
  const isPhrase = (words) => words.length >= 3 && !words.every((word) => word.length > 5 && isEveryday(word.trim()));
  return stretches.map((words) => isPhrase(words) ? MARK + (words.join("").endsWith(" ") ? " " : "") : words.join("")).join("");
}
function hideWords(text, topics) {
  let valueEnd = -Infinity;
  function hidePart(part, at) {
    const [, opening = "", word = "", closing = ""] = WRAPPING.exec(part) ?? [];
    if (part.includes(MARK))
      return /[!#$%^&*~]\w|\w[!#$%^~]/.test(part) && !part.includes("/") ? MARK : part;
    const goesOn = at === valueEnd + 1 && text.charAt(valueEnd) === " " && /^[\p{L}\d]+$/u.test(word) && !patterns().glue.test(word) && !isAboutSecrets(word);
    const isValue = goesOn || topics.signingIn && mayBeValue(word) && isIntroducedBy(textBefore(text, at));
    if (isValue && !closing && (goesOn || /^\p{L}+$/u.test(word)))
      valueEnd = at + part.length;
    return isValue || looksOdd(word, topics) ? opening + MARK + closing : part;
  }
  return text.replace(WORD, (word, at) => ADDRESS.test(word.replace(/^[(<[]/, "")) ? word : word.replace(WORD_PART, (part, offset) => hidePart(part, at + offset)));
}
var mayBeValue = (word) => word.length >= 4 && !isEveryday(word) && !pointsToASecret(word);
function looksOdd(word, { password, signingIn, key, code }) {
  if (word.length < 4 || !password && /^\p{Lu}?\p{Ll}+$/u.test(word))
    return false;
  if (/^\d[\d-]*[#*]?$/.test(word))
    return !/^\d{4}-\d\d-\d\d$/.test(word) && (code || signingIn && word.length >= 6);
  if (isOrdinary(word.replace(/!$/, "")) || isReference(word))
    return false;
  if (looksLikeAPassword(word))
    return true;
  if (signingIn)
    return mixesInDigits(word) || joinsWords(word) && (password || /\p{Lu}/u.test(word));
  const endsInNumber = /^[a-z]+(?:[._-][a-z]+)*[._-]v?\d{1,4}$/.test(word);
  return (key || code) && mixesInDigits(word) && !endsInNumber;
}

// src/support/secrets/random.ts
var UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
var GROUPS = String.raw`(?:[A-Z\d]{4,6}-){3,12}[A-Z\d]{4,6}|(?=.{0,15}\d)(?:[A-Z\d]{4} ){3,12}[A-Z\d]{4}`;
var WHOLE = new RegExp(String.raw`(?<![a-zA-Z\d])(?:${UUID}|${GROUPS})(?![a-zA-Z\d])`, "g");
var RUN = /[\w+/-]{16,4000}={0,2}/g;
var LONG_HEX = /^(?:0x)?[\da-f]{16,}$/i;
var PLAIN_PART = /^(?:\d{1,15}|[\da-f]{7,12}|[a-z]{1,4}|[A-Z]{1,4})$/;
var WORD2 = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g;
var UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]/i;
var hideRandomRuns = (text) => text.replace(WHOLE, MARK).replace(RUN, (run) => isRandom(run, 0.55) ? MARK : run.replace(/[^/]{16,}/g, (name) => isRandom(name, 0.33) ? MARK : name));
function isRandom(run, share) {
  const parts = run.split("/").flatMap((name) => HOST_ID.test(name) ? [] : name.split(/[_+=-]/));
  if (!run.includes("/") && parts.some((part) => LONG_HEX.test(part)))
    return true;
  const noise = parts.reduce((sum, part) => sum + noiseIn(part), 0);
  return noise >= 8 && noise >= share * run.length;
}
function noiseIn(part) {
  if (PLAIN_PART.test(part))
    return 0;
  const isWord = (word, at) => !UNPRONOUNCEABLE.test(word) && (word.length > 4 || !/\d/.test(part.charAt(at - 1) + part.charAt(at + word.length)));
  return part.replace(WORD2, (word, at) => isWord(word, at) ? "" : word).length;
}

// src/support/secrets/shapes.ts
var QUOTED = String.raw`\\"[^"\n]{1,500}"|"(?:\\"|[^"\n]){1,500}"|'[^'\n]{1,500}'`;
var VALUE = String.raw`${QUOTED}|[^\s"'\x60]{1,2000}`;
var SECRET_NAME = String.raw`(?<!com|by)pass(?:w(?:or)?d|phrase|code)?|pwd?|psk|secret|token|credentials?|(?:api|access|account|auth|private|secret|signing|encryption|license|master|subscription)[_-]?key|session(?:[_-]?id)?|(?<![a-z])(?:sid|pin|sig(?:nature)?|auth)`;
var NAME_END = String.raw`(?:_(?!min|max|len|ttl|file|path|url|uri|name|type|limit|count|exp|time|policy|reset)[a-z\d]{1,20}){0,2}`;
var mixesKinds = (value) => value.length >= 6 && /[a-z]/i.test(value) && /[\d!#@^&*~]/.test(value) && !/^[~.]?\/|:\/\//.test(value);
var rules;
var createRules = () => [
  { pattern: /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)((?:(?!-----END)[^]){1,20000})/g },
  { pattern: /(\n[A-Z_]{0,40}(?:PASS(?:WORD|PHRASE)?|SECRET)=)([^\n]{1,200})/g },
  { pattern: /(:\/\/[^\s:/]{0,200}:)(?!\d{1,5}[/?#])(\S{1,500})(?=@[\w[])/g },
  { pattern: /(:\/\/)([\w-]{20,500})(?=@)/g, isSecret: mixesKinds },
  { pattern: /(\w:)([^\s:]{1,500})(?=@(?:tcp|unix)\()/g },
  {
    pattern: /((?:[A-Z\d]_KEY|[?&](?:key|code))["']? ?[=:] ?["']?)([^\s"'`]{8,2000}?(?=&\w+=|[\s"'`]|$))/g,
    isSecret: mixesKinds
  },
  { pattern: /(\/(?:hooks\.slack\.com\/\w+|api\/webhooks|webhookb2|hooks\/catch)\/)([\w/@-]{8,300})/g },
  {
    pattern: /\b()(eyJ[\w-]{5,2000}\.[\w-]{5,4000}\.[\w-]{0,2000}|SG\.[\w-]{16,40}\.[\w-]{16,80}|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,60}|ya29\.[\w.-]{20,500})/g
  },
  { pattern: /(?<!\d)()(\d{8,10}:AA[\w-]{30,40})/g },
  { pattern: /(?<!\w)()(\$(?:2[aby]|apr1|argon2i?d?|[156y])\$[\w$./+=,]{12,300})/g },
  {
    pattern: /\b()((?:[sr]k|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|npm|pypi|whsec|do[por]_v1|shp\w\w|gsk|xai|lin_api|ntn|sbp|dckr_pat|glsa|hvs)[-_.][\w-]{12,300})/g,
    isSecret: (value) => /[\dA-Z]/.test(value)
  },
  {
    pattern: /\b((?:bearer|basic) +)([\w.~+/=-]{8,2000})/gi,
    isSecret: (value) => /\d|[a-z][A-Z].*[a-z][A-Z]|=$/.test(value)
  },
  { pattern: /((?:^|\s)(?:-u|--user|--auth|-a|-U)[ =]["']?(?!\d+:\d)[^\s:%]{1,100}[:%])([^\s"']{1,500})/g },
  {
    pattern: new RegExp(String.raw`(\b(?:mysql\w{0,5}|mariadb|7z)\b[^\n]{0,200}? -p|\b(?:sshpass|login)\b[^\n]{0,100}? -p ?|\bredis-cli\b[^\n]{0,100}? -a |\b(?:sqlcmd|bcp|osql|zip|unzip|mosquitto_\w+|ipmitool)\b[^\n]{0,200}? -P ?|\bmongo\w{0,7}\b[^\n]{0,200}? -p |\bldap\w{3,6}\b[^\n]{0,200}? -w |\bsnmp\w{3,8}\b[^\n]{0,100}? -c )(${VALUE})`, "g")
  },
  {
    pattern: new RegExp(String.raw`(\s--?[\w-]{0,30}(?:pass(?:word|phrase)?|secret|token|api-?key) +)(?!-)(${VALUE})`, "gi"),
    isSecret: (value) => !/^[a-z]{1,5}\W?$/.test(value)
  },
  {
    pattern: new RegExp(String.raw`((?:${SECRET_NAME})${NAME_END}\\?["']?\]? ?(?:=>|[=:]) ?)(${QUOTED}|[^\s"'\x60;]{1,2000}?(?=&\w+=|[\s"'\x60;]|$))`, "gi"),
    isSecret: (value, before) => before.endsWith("=") && !(/token/i.test(before) && /^\d{1,6}\W?$/.test(value)) || /^\\?["']/.test(value) || mixesKinds(value) && !/^session/i.test(before)
  },
  { pattern: /(\b(?:echo|printf) +)([^|\n]{1,200}?)(?= *\| *(?:sudo -S|chpasswd|passwd|[^\n|]{0,100}-stdin))/g },
  { pattern: new RegExp(String.raw`(<[\w-]{0,30}(?:${SECRET_NAME})>)([^<\n]{1,500})(?=</)`, "gi") }
];
function hideByShape(text) {
  return (rules ??= createRules()).reduce((redacted, { pattern, isSecret }) => redacted.replace(pattern, (whole, before, secret) => {
    const value = secret.replace(/^\\?["']|["']$/g, "");
    return PLACEHOLDER.test(value) || isSecret?.(secret, before) === false ? whole : before + MARK;
  }), text);
}

// src/support/redact.ts
var MAX_CONTEXT_CHARS = 2000;
function redact(text, context = "") {
  return hideInProse(hideRandomRuns(hideByShape(withoutEscapes(text))), withoutEscapes(context.slice(0, MAX_CONTEXT_CHARS)));
}

export { redact };
