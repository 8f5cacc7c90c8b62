// The words that name a secret, and those that stand near one and are none. Each is the source of a pattern.
// They are compiled without the `u` flag, so name a range of letters: `\p{L}` would not work here.

const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|")})`
const wholeWord = (words: string) => `(?<![a-z])${oneOf(words)}(?![a-z])`

export const PASSWORD_IN_ENGLISH = `(?:pass ?(?:word|phrase|code|wd)s?|${wholeWord(String.raw`pw pwd pword p\/w psk`)})`

/** A secret that a person chooses, and that can therefore be any word. */
export const PASSWORD = String.raw`(?:${PASSWORD_IN_ENGLISH}|${wholeWord(String.raw`
  senha clave parola ş[iİ]fre[a-zçğıİöşü]{0,6} [a-z]{0,12}passwort kennwort wachtwoord lösenord(?:et)? hasło heslo jelszó salasana
  adgangskode passord(?:et)? contrase[ñn]a mot\sde\spasse mdp mật\skhẩu kata\ssandi
  (?:secret|code|magic)\sword (?:unlock|seed|recovery|secret)\s(?:phrase|words) mnemonic security\s(?:question|answer)
  (?<!(?:first|second|third|one|single|tests?)\s)pass(?=\sis\b|\s?[:=→])  pass(?=\s\S{1,40}\suser)
  (?<=(?:db|admin|root|wifi|smtp|my|and|with|,|(?:user|login)\s\S{1,40})\s)pass(?!\s(?:it|the|them|a|in|to|through)\b)
`)}|парол[\u0400-\u04ff]{0,3}|密码|密碼|口令|パスワード|비밀번호|암호|كلمة (?:المرور|السر)|סיסמ[א-ת]|पासवर्ड|κωδικό[α-ω]?)`

/** Talk of getting in, in which a password is often given without being called one. A `PASSWORD` counts too. */
export const SIGNING_IN = `(?:${wholeWord(String.raw`
  secrets? creds? credentials? zugangsdaten log(?:ged)?\s?(?:in|on)(?:to|s)? sign\s?in username unlock\w* decrypt\w*
  (?:encrypted|protected|locked|opens?)\swith identified wi-?fi wlan ssid sudo ssh rdp vpn s?ftp \w{0,4}passwd
  (?:as|user)\s(?:admin|root) (?<!\/)(?:admin|root)(?=\s?[/:]|\s(?:user|account))
  pgpass netrc keystore community authenticate\w*
`)}|логин|登录|ログイン)`

/** A secret that a machine makes. These words have everyday meanings too. */
export const KEY = `(?:${wholeWord(String.raw`
  \w{0,10}tokens? (?<!(?:known|primary|foreign|unique|sort|cache|shortcut|arrow)\s)(?:api)?keys?
  cookies? auth authorization bearer licen[cs]e salt pepper seed chave cl[ée] jeton schlüssel
`)}|ключ|токен|секрет|密钥|令牌|キー|トークン|토큰)`

/** A secret that is all digits. A text that names a `PASSWORD` counts as naming one too. */
export const CODE = `(?:${wholeWord(String.raw`
  pin(?!\s\S+\sto) puk t?otp [2m]fa cvv cvc combination kod c[óo]digo authenticator
  (?:backup|recovery|verification|confirmation|security|access|login|unlock|sms|one-time|door|gate|alarm)\scodes?
  (?<!(?:exit|error|status|zip|postal|source)\s)code(?=\sis\b|:)
`)}|код|验证码|暗証番号|인증번호)`

/** A secret of several plain words. */
export const PHRASE = String.raw`(?:pass ?|\b)phrase\b|wallet seed|mnemonic|(?:seed|recovery|backup) words|app(?:-specific)? password`

/** What joins a secret's name to its value. */
export const IS = `(?:'s| ${oneOf("is was be ist lautet es est é è är er là jest")}(?: now| still| just)?|[:=：→]| [-–—] |->|是|为|は|는)`

/** Names that have a digit or inner capitals, as a password does. */
export const TECHNICAL_NAME = oneOf(String.raw`
  o?auth\d? argon2\w* [bs]crypt pbkdf2 sha-?\d+ md5 [rehp]s\d{3} chacha20 i18n l10n a11y k8s e2e [2m]fa 1password
  (?:aes|rsa|tls|ssl|utf|ipv|https?|base|u?int|float|ed|wpa|fido|saml|pkcs|x|iso|rfc|es|h|python|node|html|win)-?v?[\d.]+
  log4j neo4j boto3 psycopg2 sqlite3 arm64 amd64 x86(?:_64)? route53 fail2ban localhost
  git(?:hub|lab) (?:java|type)script powershell wordpress (?:postgre|my|no)sql (?:mongo|dynamo|maria)db graphql
  open(?:ai|ssh|ssl|id|code|api|vpn) web(?:authn|socket) nextauth (?:local|session)storage httponly samesite
`)

/** The short words that hold a sentence together. */
export const GLUE = oneOf(String.raw`
  a an and any are as at be but by can could do does don'?t for from has have how i if in into is it its it's let me my
  no not of on or our please pls should so than that the then this to use was way we what when which why will with you your
`)

/** What follows "password" or "the password is" in a sentence that only talks about it. */
export const EVERYDAY_WORD = oneOf(String.raw`
  \w+(?:ed|ing|ions?|ments?|ity|ness|able|ible|ly|ance|ence|ory|ive|ous|less|ful|al|ur[ea]s?|ori[aoe]|ators?)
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
  abgelaufen falsch incorrect[ao] oubli[a-zé]+ vergessen
`)
