// src/support/redact.ts
var MARK = "[redacted]";
var QUOTED = String.raw`"[^"\n]{1,500}"|'[^'\n]{1,500}'`;
var VALUE = String.raw`${QUOTED}|[^\s"'\x60]{1,2000}`;
var SECRET_NAME = String.raw`(?<!com|by)pass(?:w(?:or)?d|phrase)?|pwd|secret|token|credentials?|(?:api|access|account|auth|private|secret|signing|encryption|license|master|subscription)[_-]?key|session[_-]?id|sig(?:nature)?|auth|(?<![a-z])pin`;
var PASSWORD_WORDS = "pass(?:word|phrase|code|wd)|pwd?|passwort|kennwort|contraseña|senha|mot de passe|пароль|şifre|parola|mật khẩu|密码|密碼|パスワード|비밀번호";
var KEY_WORDS = "secret|token|key|clave|chave|clé|schlüssel|ключ|токен|密钥|令牌|キー|トークン";
var NAME_WITH_A_NUMBER = /^(?:[A-Za-z][a-z]+\d[a-z]*|[A-Z]+-?\d+)[.!]?$/;
var inProse = (words) => new RegExp(String.raw`((?<![a-z_-])(?:${words})[ :：=是为は는은]{1,3}(?:\p{L}{1,12} ){0,4}?[("'“「\x60]?)((?=[!-~]{0,60}[\d!#@^&*~])[\w!#@^&*~+%$./=-]{6,200})`, "giu");
var PLACEHOLDER = /^(?:\$[{(]|\{\{|\[redacted\]|<[a-z _-]*(?:>|$)|(?:\$[a-z_:]+|%\w+%|[{[(][a-z _-]*[}\])]?|[*….]+|x{3,}|your[-_ ][a-z _-]*)\W*$|(?:process|os|env|config|settings|secrets|this|self|import)\.|(?:string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin)\b)/i;
var mixesKinds = (value) => value.length >= 6 && /[a-z]/i.test(value) && /[\d!#@^&*~]/.test(value) && !/^[~.]?\/|:\/\//.test(value);
var rules;
var createRules = () => [
  { pattern: /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)((?:(?!-----END)[^]){1,20000})/g },
  { pattern: /(:\/\/[^\s:/]{0,200}:)(?!\d{1,5}[/?#])(\S{1,500})(?=@[\w[])/g },
  { pattern: /(:\/\/)([\w-]{20,500})(?=@)/g, isSecret: mixesKinds },
  { pattern: /(\w:)([^\s:]{1,500})(?=@(?:tcp|unix)\()/g },
  { pattern: /([A-Z\d]_KEY["']? ?[=:] ?["']?)([\w+/=.-]{12,2000})/g, isSecret: mixesKinds },
  { pattern: /(\/(?:hooks\.slack\.com\/\w+|api\/webhooks|webhookb2|hooks\/catch)\/)([\w/@-]{8,300})/g },
  {
    pattern: /\b()(eyJ[\w-]{5,2000}\.[\w-]{5,4000}\.[\w-]{0,2000}|SG\.[\w-]{16,40}\.[\w-]{16,80}|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,60}|ya29\.[\w.-]{20,500})/g
  },
  { pattern: /(?<!\d)()(\d{8,10}:AA[\w-]{30,40})/g },
  {
    pattern: /\b()((?:[sr]k|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|hf|npm|pypi|whsec|do[por]_v1|shp\w\w|gsk|xai|lin_api|ntn|sbp|dckr_pat|glsa|hvs|key(?=-[\da-f]{32}))[-_.][\w-]{12,300})/g,
    isSecret: (value) => /[\dA-Z]/.test(value)
  },
  {
    pattern: /\b((?:bearer|basic) +)([\w.~+/=-]{8,2000})/gi,
    isSecret: (value) => /\d|[a-z][A-Z].*[a-z][A-Z]|=$/.test(value)
  },
  { pattern: /((?:^|\s)(?:-u|--user)[ =]["']?(?!\d+:\d)[^\s:]{1,100}:)([^\s"']{1,500})/g },
  {
    pattern: new RegExp(String.raw`(\b(?:mysql\w{0,5}|mariadb)\b[^\n]{0,200}? -p|\b(?:sshpass|login)\b[^\n]{0,100}? -p ?|\bredis-cli\b[^\n]{0,100}? -a |\b(?:sqlcmd|bcp|osql)\b[^\n]{0,200}? -P ?|\bmongo\w{0,7}\b[^\n]{0,200}? -p )(${VALUE})`, "g")
  },
  {
    pattern: new RegExp(String.raw`(\s--?[\w-]{0,30}(?:pass(?:word|phrase)?|secret|token|api-?key) +)(?!-)(${VALUE})`, "gi"),
    isSecret: (value) => !/^[a-z]{1,8}\W?$/.test(value)
  },
  {
    pattern: new RegExp(String.raw`((?:${SECRET_NAME})["']? ?[=:] ?)(${QUOTED}|[^\s"'\x60;]{1,2000}?(?=&\w+=|[\s"'\x60;]|$))`, "gi"),
    isSecret: (value, before) => before.endsWith("=") && !(/token/i.test(before) && /^\d{1,6}\W?$/.test(value)) || /^["']/.test(value) || mixesKinds(value) || /pass\w*: ?$/i.test(before) && /^\p{Ll}{8,}$/u.test(value)
  },
  { pattern: new RegExp(String.raw`(<[\w-]{0,30}(?:${SECRET_NAME})>)([^<\n]{1,500})(?=</)`, "gi") },
  { pattern: new RegExp(String.raw`((?:${PASSWORD_WORDS}) (?:is|was) )(${QUOTED})`, "giu") },
  { pattern: inProse(PASSWORD_WORDS), isSecret: (value) => mixesKinds(value) && !NAME_WITH_A_NUMBER.test(value) },
  {
    pattern: inProse(KEY_WORDS),
    isSecret: (value) => /^[\w+/=~.-]{20,}$/.test(value) && /\d[a-z]+\d.*\d[a-z]/i.test(value)
  },
  { pattern: /(\[redacted\]["'`]? (?:to|with|or) ["'`]?)([!#-&(-_a-~]{6,200})/g, isSecret: mixesKinds },
  { pattern: /(?<![\w/-]|(?:md5|hash|checksum|digest|etag|\bid|_id|trace)\b[^\n]{0,30})()([\da-f]{32})(?![\w/-])/gi },
  { pattern: /(?<![\w+]|sha\d{1,3}-[\w+/]{0,100})()([A-Za-z\d+]{20,2000}={0,2})/g, isSecret: looksRandom }
];
function looksRandom(value) {
  const changes = value.match(/[a-z](?=[A-Z\d])|\d(?=[A-Za-z])/g)?.length ?? 0;
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value) && changes >= value.length / 4;
}
function redact(text) {
  return (rules ??= createRules()).reduce((redacted, { pattern, isSecret }) => redacted.replace(pattern, (whole, before, secret) => {
    const value = secret.replace(/^["']|["']$/g, "");
    return PLACEHOLDER.test(value) || isSecret?.(secret, before) === false ? whole : before + MARK;
  }), text);
}

export { redact };
