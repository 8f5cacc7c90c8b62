import {
  DAY_MS,
  STAKES,
  STAKES_IN_WORDS,
  projectPaths,
  defaultDbPath,
  homeFolder,
  foldersDown
} from "./cli-z950tm7e.js";
import {
  spawnSync,
  isDeepStrictEqual,
  withoutEscapes,
  terminalSafe,
  describeError,
  errorCode,
  quoteForShell,
  spellOut
} from "./cli-4tm5rjkg.js";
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

// src/config/schema.ts
import * as v8 from "valibot";

// src/features/adaptive-telemetry/settings.ts
import * as v2 from "valibot";

// src/support/setting.ts
import * as v from "valibot";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var NOT_BLANK = "a string that is not blank";
var nonBlank = v.pipe(v.string(NOT_BLANK), v.regex(/\S/, NOT_BLANK));
function flag(fallback, description2) {
  return v.optional(v.pipe(v.boolean("true or false"), v.description(description2)), fallback);
}
function wholeNumber(fallback, description2, range) {
  return v.optional(v.pipe(inRange(range), v.description(description2)), fallback);
}
function optionalNumber(description2) {
  return v.optional(v.pipe(inRange(), v.description(description2)));
}
function text(fallback, description2) {
  return v.optional(v.pipe(nonBlank, v.description(description2)), fallback);
}
function optionalText(description2) {
  return v.optional(v.pipe(nonBlank, v.description(description2)));
}
function textList(fallback, description2) {
  return v.optional(v.pipe(v.array(nonBlank, "a list of strings"), v.description(description2)), () => [...fallback]);
}
function optionalTextList(description2) {
  return v.optional(v.pipe(v.array(nonBlank, "a list of strings"), v.description(description2)));
}
function optionalModel(description2) {
  const expected = 'a model as "provider/model"';
  return v.optional(v.pipe(v.string(expected), v.regex(/^[^/\s]+\/\S(.*\S)?$/, expected), v.description(description2)));
}
function optionalPath(description2) {
  return v.optional(v.pipe(v.string("a path"), v.regex(/^[^\0]*$/, "a path"), v.description(description2)));
}
function inRange({ min = 0, max = LONGEST_TIMER_MS } = {}) {
  const expected = `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

// src/features/adaptive-telemetry/settings.ts
var telemetrySettings = v2.object({
  enabled: flag(true, "Keep a local record of how tools, agents and models perform."),
  dbPath: optionalPath("The SQLite file. Unset, it is `telemetry.db` in the project's folder under the data folder."),
  dedupWindow: wholeNumber(5000, "Identical calls within this time make one row. 0 merges none."),
  retentionDays: wholeNumber(0, "Rows older than this are dropped, while totals stay. 0 keeps all.", { max: 36500 }),
  storeText: flag(true, "Store titles, questions and closing words, with credentials redacted, and changed paths. Off, none is stored."),
  tools: flag(true, "Offer the `adaptive_*` tools to the model."),
  experimentalActive: flag(false, "Tell the model which tools have been failing.")
});

// src/features/away-mode/settings.ts
import * as v3 from "valibot";
var DOLLARS = "an amount in dollars above 0";
var COMMAND = 'a shell command, such as "npm test"';
var awayModeSettings = v3.object({
  enabled: flag(false, "Keep away mode on. Otherwise `/companion-away` or `companion away on` starts it for 16 hours."),
  waitMs: wholeNumber(600000, "How long a question or a permission prompt waits for a person.", { min: 1 }),
  retryMs: wholeNumber(60000, "The wait before a session that its provider failed is resumed. It doubles each time, up to 15 minutes.", { min: 1 }),
  keepAwake: flag(true, "Keep the machine from sleeping while away mode has work running or planned."),
  fallbackModel: optionalModel("The model that a session moves to when its own cannot go on, as `provider/model`."),
  maxCost: v3.optional(v3.pipe(v3.number(DOLLARS), v3.gtValue(0, DOLLARS), v3.description("Stop a session that has spent this many dollars, subagents included, since you last wrote in it."))),
  maxTotalCost: v3.optional(v3.pipe(v3.number(DOLLARS), v3.gtValue(0, DOLLARS), v3.description("Stop all work and the queue once the project has spent this many dollars since away mode came on, or in the last 24 hours where it is always on."))),
  check: v3.optional(v3.pipe(v3.string(COMMAND), v3.regex(/^[^\0]*$/, COMMAND), v3.description("A shell command that verifies finished work. A project's file can only suggest one. Empty is none."))),
  checkTimeoutMs: wholeNumber(900000, "The check is ended after this long.", { min: 1 }),
  maxRounds: wholeNumber(3, "How often a failed check goes back to the agent. With 0, it never does.")
});

// src/features/notifications/settings.ts
import * as v4 from "valibot";
var EVENTS = ["waiting", "failed", "stalled", "stopped", "asked", "finished"];
var ALL_EVENTS = [...EVENTS, "silent"];
var COMMAND2 = 'a list of a program and its arguments, such as ["notify-send", "{title}", "{message}"]';
var TOPIC_URL = 'an address such as "https://ntfy.sh/my-topic", with no password or query';
var ntfySettings = v4.object({
  url: v4.optional(v4.pipe(v4.string(TOPIC_URL), v4.regex(/^https?:\/\/[^\s/\\?#@]+(?:\/[^\s/\\?#]+)*\/[\w-]{1,64}\/?$/, TOPIC_URL), v4.url(TOPIC_URL), v4.description("The topic to publish to, as `<server>/<topic>`."))),
  token: optionalText("An access token, or `{env:NAME}` for the one in that environment variable."),
  answerButtons: flag(false, "Let a tap answer a waiting question. Whoever can read the topic can then answer.")
});
var notificationsSettings = v4.object({
  enabled: flag(true, "Send notifications, once `command` or `ntfy.url` is set."),
  on: v4.optional(v4.pipe(v4.array(v4.picklist(ALL_EVENTS, `one of ${ALL_EVENTS.join(", ")}`), "a list of events"), v4.description("The events to send.")), () => [...ALL_EVENTS]),
  delayMs: wholeNumber(60000, "How long a prompt waits, and how long after your last key press, before you are called."),
  longTurnMs: wholeNumber(300000, "The shortest turn whose end is sent as `finished`."),
  silentMs: wholeNumber(1800000, "How long after a host's last sign of life in away mode ntfy sends `silent`.", {
    min: 1e4,
    max: 3 * DAY_MS
  }),
  details: flag(true, "Send the session's title and what it needs. Otherwise only the event and the project."),
  command: v4.optional(v4.pipe(v4.array(v4.pipe(v4.string("a string"), v4.regex(/^[^\0]*$/, "a string")), COMMAND2), v4.description("A program and its arguments, run for each notification. Global config only."))),
  ntfy: v4.optional(v4.pipe(ntfySettings, v4.description("An ntfy server to send to. Global config only.")), {})
});
var hasDestination = ({ command, ntfy }) => Boolean(command?.length || ntfy.url);

// src/features/smart-questions/settings.ts
import * as v6 from "valibot";

// src/protocol/ui-text.ts
import * as v5 from "valibot";
var uiText = v5.object({
  autoTitle: text("AUTO · answering in", "Title of a countdown. The seconds follow it."),
  autoSubtitle: text("Any key or click stops the countdown.", "The last line of a countdown."),
  fallback: text("No recommendation, so the first option", "Heading above the picks when they are a fallback."),
  recommendation: text("Recommendation", "Heading above the picks during a countdown."),
  disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
  autoReplyFailed: text("The automatic answer could not be sent. Please answer it yourself.", "Shown when sending the answer failed."),
  agent: text("Agent", "Labels the agent of a subagent's question."),
  session: text("Session", "Labels the session of a subagent's question."),
  manualTitle: text("MANUAL · your decision is needed", "Title of a question that a person must answer."),
  manualSubtitle: text("This question will not be answered automatically.", "The line under `manualTitle`."),
  manualMarker: text("The agent asked for a person to decide", "Reason: a manual marker, which follows."),
  stakes: text("The stakes are yours to decide", "Reason: the declared stakes. One of the six lines below follows."),
  secondOpinion: text("A second opinion says that this needs you", "Reason: the second opinion. One of the six lines below follows."),
  noOpinion: text("The agent declared no stakes, and no second opinion came", "Reason: no model has said that a timer may answer."),
  routine: text(STAKES_IN_WORDS.routine, "The stakes `routine`, when `answerStakes` leaves them out."),
  destructive: text(STAKES_IN_WORDS.destructive, "The stakes `destructive`."),
  outward: text(STAKES_IN_WORDS.outward, "The stakes `outward`."),
  money: text(STAKES_IN_WORDS.money, "The stakes `money`."),
  access: text(STAKES_IN_WORDS.access, "The stakes `access`."),
  personal: text(STAKES_IN_WORDS.personal, "The stakes `personal`."),
  tripwire: text("These words suggest that it needs you", "Reason: a word check or one of your lists matched. The words follow."),
  timerAnswer: text("chosen by a timer", "Follows an automatic answer in the transcript, in brackets."),
  guardian: text("Guardian requires a person to answer", "Reason: a Guardian handoff forbids an automatic answer."),
  noOptions: text("There is no option to choose", "Reason: a subquestion without options."),
  duplicateLabel: text("Two options have the same label", "Reason: a picked label occurs twice."),
  advisedAgainst: text("The agent advises against the first option", "Reason: a fallback would pick an option that the agent advises against."),
  answerLimit: text("The limit of automatic answers is reached", "Reason: `maxAutoAnswers`."),
  loop: text("The agent keeps asking the same question", "Reason: a question loop."),
  draft: text("Another client is drafting an answer", "Reason: a draft lock."),
  paused: text("Automatic answers are paused", "Reason and notice: `/companion-pause`."),
  resumed: text("Automatic answers are on again", "Notice after resuming."),
  pauseEnded: text("The pause has ended", "Notice when away mode ends a pause, or when smart questions is off."),
  awayOn: text("Away mode is on", "Title of the dialog with which `/companion-away` switches it on."),
  awayOff: text("Away mode is off", "Notice after ending away mode."),
  awayAlreadyOn: text("Away mode is already on", "Title of the dialog that `/companion-away` opens while it is on."),
  keepAwayOn: text("Keep it on", "The first choice in that dialog."),
  switchAwayOff: text("Switch it off for every session of this project", "The second choice in that dialog."),
  useCheck: text("Use this check", "A further choice in that dialog. A file's name and the command follow."),
  forgetCheck: text("Forget the remembered check", "The last choice in that dialog."),
  pausedIndicator: text("PAUSED · no automatic answers", "Shown on every screen during a pause."),
  awayIndicator: text("AWAY · working unattended", "Shown on every screen while away mode is on."),
  awayUntil: text("until", "Follows `awayIndicator`, before the time at which away mode ends."),
  resumesAt: text("this session resumes at", "Follows `awayIndicator`, before the time of a planned resume."),
  switchedOff: text("Smart questions is switched off", "Reason and notice: `enabled` is false."),
  errorTitle: text("ERROR · please answer this yourself", "Title after a failure."),
  missed: text("Asked before this terminal attached. To answer here, interrupt the agent and type your reply.", "Shown when V1 does not display the question itself."),
  hiddenQuestion: text("WAITING · a subagent's question", "Title of a question that V1 does not display."),
  hiddenPermission: text("WAITING · a subagent needs permission", "Title of a permission prompt that V1 does not display."),
  hiddenHint: text("OpenCode cannot show this here. Answer it in the web client, or interrupt the agent.", "The last line under those two titles."),
  attempt: text("Attempt", "Labels the count of corrections."),
  unclassifiedTitle: text("UNCLASSIFIED · no recommendation", "Title while the agent is being corrected."),
  unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
  remediationFailed: text("The agent could not be asked for a recommendation. Please answer it yourself.", "Shown when a correction could not be delivered."),
  budgetExhausted: text("The agent would not recommend an answer. Please answer it yourself.", "Shown when the limit of corrections is reached.")
});
// src/features/smart-questions/settings.ts
var DEFAULT_COUNTDOWN_MS = 30000;
var DEFAULT_HEADLESS_COUNTDOWN_MS = 5 * 60000;
var RECOMMENDED_MARKERS = [
  "[SQ:recommended]",
  "(Recommended)",
  "[Recommended]",
  "(Önerilen)",
  "(推荐)",
  "(推薦)",
  "(建议)",
  "(建議)",
  "(推奨)",
  "(おすすめ)",
  "(권장)",
  "(추천)",
  "(Recomendado)",
  "(Recomendada)",
  "(Recommandé)",
  "(Recommandée)",
  "(Empfohlen)",
  "(Рекомендуется)",
  "(Рекомендую)",
  "(Khuyến nghị)"
];
var POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"];
var smartQuestionsSettings = v6.object({
  enabled: flag(true, "Answer questions that carry a recommendation. Switching this off needs no restart."),
  timeoutMs: optionalNumber("Length of the countdown. Unset, it is 30 seconds, or the question's reading time if that is longer."),
  headlessTimeoutMs: optionalNumber("Length of the countdown when no TUI is attached. Unset, it is `timeoutMs`. With neither set, it is 5 minutes while away mode is off."),
  includeSubagents: flag(false, "Also handle questions that subagents ask."),
  excludeAgents: textList([], "Agents whose questions are left alone."),
  recommendedMarkers: textList(RECOMMENDED_MARKERS, "Text that marks an option as the recommended one."),
  manualMarkers: textList(["[SQ:manual]", "[SQ_DECISION:manual]"], "Text that reserves a question for a person."),
  answerStakes: v6.optional(v6.pipe(v6.array(v6.picklist(STAKES, `one of ${STAKES.join(", ")}`), "a list of stakes"), v6.description("The stakes that a timer may decide. A question with other stakes waits for a person.")), () => ["routine"]),
  secondOpinion: flag(true, "During a countdown, have a model outside the conversation judge the stakes."),
  secondOpinionModel: optionalModel("The second opinion's model, as `provider/model`. Unset, it is the host's small model if that has the session's provider, or else the session's model."),
  manualOnPatterns: optionalTextList("Replaces the narrow check: a person decides when one of these occurs in the question, or in a picked option's label or description."),
  manualOnWords: optionalTextList(`Replaces the wide check: a person decides when a picked label contains one of these words, unless it starts with "no", "don't" or "do not".`),
  extraManualPatterns: textList([], "Like `manualOnPatterns`, but added to the narrow check. The lists from all config sources are merged."),
  maxAutoAnswers: wholeNumber(50, "Most automatic answers in a session between two human messages."),
  deferAfterMs: wholeNumber(0, "Close an untouched MANUAL or ERROR question after this long, picking nothing. 0 keeps it open."),
  startPaused: flag(false, "Start with answering paused, until `/companion-pause` or `companion pause off` resumes it."),
  unclassifiedQuestionPolicy: v6.optional(v6.pipe(v6.picklist(POLICIES, `one of ${POLICIES.join(", ")}`), v6.description("What happens to a question that has no usable recommendation.")), "remediate"),
  maxUnclassifiedRemediations: wholeNumber(3, "How many times one question is sent back for a recommendation."),
  fallbackToFirstOption: flag(false, "Act as `fallback-first`, whatever the policy."),
  fallbackOnManual: flag(false, "Answer in spite of manual markers, declared stakes and Guardian's `forbidden`, with no second opinion. The word checks still apply."),
  configDir: optionalPath("Folder in which other clients put draft locks. Unset, it is the project's `.opencode`, and the folder of `smart-question.json`."),
  uiText: v6.optional(v6.pipe(v6.object(uiText.entries, "an object"), v6.description("The strings of the panel.")), {})
});

// src/features/task-guard/settings.ts
import * as v7 from "valibot";
var taskGuardSettings = v7.object({
  enabled: flag(true, "Repair empty, cut or failed subagent results before the parent reads them."),
  stallMs: wholeNumber(1800000, "A subagent that shows no progress for this long is stopped, and a session is reported as stalled. 0 never does."),
  lateResultWaitMs: wholeNumber(180000, "Longest wait for a subagent that an error or a content filter stopped, or whose background command runs. 0 does not wait."),
  lateResultIdleMs: wholeNumber(30000, "The wait for a stopped subagent ends once it has been idle for this long, or for 1.5 seconds after an error."),
  finalizeTimeoutMs: wholeNumber(180000, "The finalizer's turn is aborted after this long.", { min: 1 }),
  pollMs: wholeNumber(1000, "How often a subagent is checked during a wait.", { min: 1 }),
  maxBytes: wholeNumber(49152, "Size limit of a repaired result. Its start and end are kept.", { min: 1024 }),
  finalizerAgent: text("task-result-guard-finalizer", "Name of the hidden agent that writes a missing report."),
  finalizerModel: optionalModel("The finalizer's model, as `provider/model`. Unset, it is the subagent's own."),
  finalizerReasoningEffort: optionalText("Reasoning effort of the finalizer's turn, such as `low`."),
  finalizeAgentPrefixes: textList(["eye-"], "Agents whose name starts with one of these must write `finalMarker`."),
  finalMarker: text("## Verdict", "The line that such an agent's report must contain to count as complete."),
  finalizeIncomplete: flag(true, "Run the finalizer for an empty, unfinished, cut or compacted result."),
  minReportChars: wholeNumber(200, "Earlier text of at least this length replaces an empty result, if no work followed it.")
});

// src/config/schema.ts
var FEATURES = ["smartQuestions", "taskGuard", "adaptiveTelemetry", "awayMode", "notifications"];
var configSchema = v8.object({
  smartQuestions: v8.optional(smartQuestionsSettings, {}),
  taskGuard: v8.optional(taskGuardSettings, {}),
  adaptiveTelemetry: v8.optional(telemetrySettings, {}),
  awayMode: v8.optional(awayModeSettings, {}),
  notifications: v8.optional(notificationsSettings, {}),
  debugLog: optionalPath("A file for append-only diagnostics, created with mode 0600. Unset or empty, there is none.")
});
var olderSpellings = {
  recommendedMarker: optionalText("One marker, in place of `recommendedMarkers`."),
  manualMarker: optionalText("One marker, in place of `manualMarkers`."),
  debugLog: optionalPath("The same as the top-level `debugLog`."),
  requireExactlyOneRecommendation: v8.optional(v8.pipe(v8.boolean("true or false"), v8.description("Has no effect.")))
};
var ENVIRONMENT_VARIABLES = {
  OPENCODE_TASK_RESULT_WAIT_MS: "lateResultWaitMs",
  OPENCODE_TASK_FINALIZE_TIMEOUT_MS: "finalizeTimeoutMs",
  OPENCODE_TASK_RESULT_POLL_MS: "pollMs",
  OPENCODE_TASK_RESULT_MAX_BYTES: "maxBytes",
  OPENCODE_TASK_FINALIZER_AGENT: "finalizerAgent",
  OPENCODE_TASK_FINALIZER_MODEL: "finalizerModel",
  OPENCODE_TASK_FINALIZER_REASONING_EFFORT: "finalizerReasoningEffort"
};
var SETTINGS = new Map(flatten(configSchema.entries, ""));
var takesDuration = (key) => key.endsWith("Ms") || key.endsWith("dedupWindow");
var takesNames = (key) => /\.(?:excludeAgents|answerStakes|finalizeAgentPrefixes|finalizerAgent|on|\w+Model)$/.test(key);
var isDestination = (key) => /^notifications\.(?:command|ntfy)\b/.test(key);
function featureOf(key) {
  return FEATURES.find((feature) => key === feature || key.startsWith(`${feature}.`));
}
function flatten(entries, prefix) {
  return Object.entries(entries).flatMap(([name, schema]) => isGroup(schema) ? flatten(schema.wrapped.entries, `${prefix}${name}.`) : [[prefix + name, schema]]);
}
function isGroup(schema) {
  return "wrapped" in schema && schema.wrapped instanceof Object && "entries" in schema.wrapped;
}
var featureSwitches = (config) => ({
  ...Object.fromEntries(FEATURES.map((feature) => [feature, config[feature].enabled])),
  notifications: config.notifications.enabled && hasDestination(config.notifications)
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
var LICENCE_NAME = /^(?:MIT|ISC|0?BSD|Apache|[AL]?GPL|MPL|EPL|EUPL|CDDL|BU?SL|SSPL|OFL|Elastic|Artistic|Unlicense|Zlib|CC0?)(?:-?v?\d(?:\.\d)?\+?|-(?:Clause|only|or-later|BY|SA|NC|ND)){0,5}$/i;
var ADDRESS = /^(?:[a-z+]+:\/\/|[~.]{0,2}\/[\w.-]*(?:\/|\W*$)|[A-Z]:\\|--[a-z]|-[a-z]\b|@[a-z-]+\/)/;
var isOrdinary = (word) => [NUMBER, ADDRESS, EMAIL_OR_PACKAGE, FILE_OR_HOST, PATH_OR_BRANCH, CONSTANT_OR_CALL, PLACEHOLDER, HOST_ID].some((pattern) => pattern.test(word)) || [[word], word.split(/[/+-]/)].some((parts) => parts.every((part) => patterns().technical.test(part)));
var pointsToASecret = (word) => [PLACEHOLDER, ADDRESS, patterns().technical].some((pattern) => pattern.test(word)) || /^\.env\b|^pass(?:word|phrase)s?$/i.test(word) || CONSTANT_OR_CALL.test(word) && isAboutSecrets(word);
var isReference = (word) => REFERENCE.test(word);
var isLicenceName = (word) => LICENCE_NAME.test(word);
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
  const words = text.replace(LONG_PATH, "").replace(/\w+/g, (word) => HOST_ID.test(word) ? "" : word).replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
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
    if (!signingIn && isLicenceName(inner))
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
  if (isOrdinary(word.replace(/!$/, "")) || isReference(word) || !signingIn && isLicenceName(word))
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

// src/support/file-start.ts
import { closeSync, openSync, readSync, statSync } from "node:fs";
function startOf(path, length) {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    return Buffer.alloc(0);
  const [fd, bytes] = [openSync(path, "r"), Buffer.alloc(length)];
  try {
    return bytes.subarray(0, readSync(fd, bytes));
  } finally {
    closeSync(fd);
  }
}

// src/config/debug-log.ts
import { lstatSync } from "node:fs";

// src/support/log.ts
import { appendFileSync, mkdirSync, renameSync, statSync as statSync2 } from "node:fs";
var MAX_LOG_BYTES = 512 * 1024;
var LINE_START = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (warn|debug) /;
function isNotOurLog(path) {
  try {
    const stats = statSync2(path);
    if (!stats.isFile())
      return true;
    return stats.size === 0 ? !path.endsWith(".log") : !LINE_START.test(startOf(path, 32).toString());
  } catch (error) {
    return errorCode(error) !== "ENOENT";
  }
}

// src/config/problems.ts
var FEATURE_IS = {
  smartQuestions: "Smart questions is",
  taskGuard: "Task guard is",
  adaptiveTelemetry: "Adaptive telemetry is",
  awayMode: "Away mode is",
  notifications: "Notifications are"
};
function unreadable(place, cause) {
  const message = compose(place, cause, "Every feature is off");
  return { kind: "unreadable", ...place, disables: FEATURES, message };
}
function invalid(place, key, complaint) {
  const feature = featureOf(key);
  const message = compose(place, `${key} ${complaint}`, feature ? `${FEATURE_IS[feature]} off` : "It is ignored");
  return { kind: "invalid", ...place, key, disables: feature ? [feature] : [], message };
}
function notGlobal(place, key) {
  const cause = `${key} can be set only in your global companion.json`;
  return { kind: "not-global", ...place, key, disables: [], message: compose(place, cause, "It is ignored") };
}
function notPrivate(place, key, own) {
  const cause = `${key} is true, but you have switched it off in ${own.source}`;
  return { kind: "not-private", ...place, key, disables: [], message: compose(place, cause, "It stays off") };
}
function unknownKey(place, group, name, nearest) {
  const key = group ? `${group}.${name}` : name;
  const cause = `unknown key ${quote(key)} (the nearest known key is "${nearest}")`;
  const mayBeOffSwitch = group === "" || group === "smartQuestions";
  const effect = mayBeOffSwitch ? `${FEATURE_IS.smartQuestions} off, in case that was meant to stop it` : "It is ignored";
  const disables = mayBeOffSwitch ? ["smartQuestions"] : [];
  return { kind: "unknown-key", ...place, key, disables, message: compose(place, cause, effect) };
}
function quote(value) {
  const hide = (name, inner) => /^(?:token|ntfy|command)$/i.test(name) ? "…" : inner;
  const json = typeof value === "number" ? String(value) : JSON.stringify(value, hide);
  return json.length > 80 ? `${json.slice(0, 79)}…` : json;
}
function describePlace({ source, line }) {
  return line === undefined ? source : `${source}, line ${line}`;
}
function compose(place, cause, effect) {
  return terminalSafe(`${describePlace(place)}: ${cause}. ${effect}.`);
}

// src/config/tracked.ts
import { basename, dirname } from "node:path";
var GIT_TIMEOUT_MS = 2000;
var isTracked = (file) => askGit(file) === 0;
var isKnownToBeUntracked = (file) => askGit(file) === 1;
function askGit(file) {
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", `:(icase)${basename(file)}`];
  return spawnSync("git", args, { cwd: dirname(file), stdio: "ignore", timeout: GIT_TIMEOUT_MS }).status;
}

// src/config/debug-log.ts
function withoutUnsafeDebugLog(merged) {
  const { config, origins, problems } = merged;
  const origin = origins.debugLog;
  if (!config.debugLog || !origin || origin.layer === "default")
    return merged;
  const { layer, source, line } = origin;
  const refusal = whyUnsafe(config.debugLog, () => layer === "global" || layer === "local" && !isTracked(source));
  if (!refusal)
    return merged;
  return {
    config: { ...config, debugLog: undefined },
    origins: { ...origins, debugLog: { layer: "default" } },
    problems: [...problems, invalid({ source, line }, "debugLog", `names ${config.debugLog}, ${refusal}`)]
  };
}
function whyUnsafe(log, isUsersOwnSetting) {
  if (isNotOurLog(log))
    return "which is there already and is not this plugin's log";
  const stats = lstatSync(log, { throwIfNoEntry: false });
  if (stats ? stats.isFile() : /\.(log|txt)$/.test(log))
    return;
  if (isUsersOwnSetting())
    return;
  return stats ? "but a project's log may not be a link" : "but a project may only make a log whose name ends in .log or .txt";
}

// src/config/layers.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { join, resolve } from "node:path";
import * as v9 from "valibot";

// src/config/document.ts
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync as statSync3 } from "node:fs";
import { getLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
var MAX_BYTES = 1024 * 1024;
var MAX_KEYS = 1000;
var SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };
function readDocument(file) {
  const refuse = (cause) => unreadable({ source: file }, cause);
  const stats = statSync3(file);
  if (!stats.isFile())
    return refuse(stats.isDirectory() ? "it is a folder, not a file" : "it is not a regular file");
  if (stats.size > MAX_BYTES)
    return refuse("the file is over 1 MB");
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0))
    return refuse("the file is not UTF-8; save it as UTF-8");
  return parseDocument(file, new TextDecoder().decode(bytes));
}
function documentOf(value) {
  return { root: parseTree(JSON.stringify(value ?? {})), lines: new Map };
}
function parseDocument(source, text) {
  const lines = new Map;
  let firstError;
  visit(text, {
    onObjectProperty: (_name, offset, _length, line) => void lines.set(offset, line + 1),
    onError(code, offset, length, line, column) {
      if (firstError)
        return;
      const mayBeSecret = getLocation(text, offset).path.some((name) => /notification|ntfy|token/i.test(String(name)));
      firstError = unreadable({ source, line: line + 1 }, `not valid JSON: ${inWords(code)} at column ${column + 1}${mayBeSecret && length > 1 ? "" : found(text.slice(offset, offset + length))}`);
    }
  }, SYNTAX);
  if (firstError)
    return firstError;
  if (lines.size > MAX_KEYS)
    return unreadable({ source }, `the file has over ${MAX_KEYS} keys`);
  return { root: parseTree(text, [], SYNTAX), lines };
}
function inWords(code) {
  return printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
}
function found(token) {
  if (token === "")
    return ", where the file ends";
  const visible = token.slice(0, 40).replace(/(?! )[\p{Z}\p{C}]/gu, spellOut);
  return `, found ${visible}`;
}

// src/config/layers.ts
function projectConfigDisabled(env) {
  return /^(?:1|true)$/i.test(env.OPENCODE_CONFIG_PROJECT_DISABLE ?? env.OPENCODE_DISABLE_PROJECT_CONFIG ?? "");
}
function findLayers({ paths, options, env, withProject }) {
  const globalFolders = [paths.globalConfigDir];
  if (env.OPENCODE_CONFIG_DIR)
    globalFolders.push(resolve(paths.directory, env.OPENCODE_CONFIG_DIR));
  const projectFolders = (withProject ? [paths.mainRoot, ...foldersDown(paths.root, paths.directory)] : []).map((folder) => join(folder, ".opencode"));
  const layers = [
    ...environmentLayers(env),
    ...olderLayers(paths, env, withProject),
    ...globalFolders.flatMap((folder) => companionFiles("global", folder)),
    { name: "options", source: "plugin options in opencode.json", isFile: false, read: () => documentOf(options) },
    ...projectFolders.flatMap((folder) => companionFiles("project", folder)),
    ...projectFolders.flatMap((folder) => companionFiles("local", folder))
  ];
  return layers.filter(({ source }, index) => layers.findLastIndex((other) => other.source === source) === index);
}
function olderLayers(paths, env, withProject) {
  function firstIn(...folders) {
    const file = folders.map((folder) => join(folder, "smart-question.json")).find(isPresent);
    return file ? [fileLayer("smart-question", file)] : [];
  }
  const projectFolders = withProject ? [paths.root, paths.directory] : [];
  const project = projectFolders.flatMap((folder) => firstIn(join(folder, ".opencode"), folder));
  const global = firstIn(paths.globalConfigDir, join(homeFolder(env), ".config", "opencode"));
  return [...global.map((layer) => ({ ...layer, overridden: project.length > 0 })), ...project];
}
function environmentLayers(env) {
  return Object.entries(ENVIRONMENT_VARIABLES).flatMap(([variable, name]) => {
    const text = env[variable]?.trim();
    if (!text)
      return [];
    const takesText = v9.is(SETTINGS.get(`taskGuard.${name}`) ?? v9.never(), text);
    const value = !takesText && /^\d+$/.test(text) ? Number(text) : text;
    const read = () => documentOf({ taskGuard: { [name]: value } });
    return [{ name: "environment", source: variable, isFile: false, read }];
  });
}
function companionFiles(name, folder) {
  const stem = join(folder, name === "local" ? "companion.local" : "companion");
  const files = [`${stem}.json`, `${stem}.jsonc`];
  return files.filter(isPresent).map((file) => fileLayer(name, file));
}
function fileLayer(name, file) {
  return { name, source: file, isFile: true, read: () => readDocument(file) };
}
function isPresent(file) {
  try {
    return lstatSync2(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return !v9.is(v9.object({ code: v9.literal("ENOTDIR") }), error);
  }
}

// src/config/loosening.ts
import { join as join4 } from "node:path";

// src/features/adaptive-telemetry/safety.ts
function looserTelemetrySettings(settings, than) {
  if (!settings.enabled)
    return [];
  return ["enabled", "dbPath", "retentionDays"].filter((name) => settings[name] !== than[name]);
}

// src/features/away-mode/safety.ts
function looserAwaySettings(settings, than) {
  const looser = [];
  if (settings.enabled && !than.enabled)
    looser.push("enabled");
  if ((settings.maxCost ?? Infinity) > (than.maxCost ?? Infinity))
    looser.push("maxCost");
  if ((settings.maxTotalCost ?? Infinity) > (than.maxTotalCost ?? Infinity))
    looser.push("maxTotalCost");
  if (settings.maxRounds > than.maxRounds)
    looser.push("maxRounds");
  if (settings.fallbackModel !== than.fallbackModel)
    looser.push("fallbackModel");
  return looser;
}

// src/features/notifications/safety.ts
var looserNotificationSettings = (settings, than) => settings.enabled && hasDestination(settings) && !than.enabled ? ["enabled"] : [];

// src/features/smart-questions/safety.ts
var hasMore = (list, than) => list.some((item) => !than.includes(item));
var matchesLess = (list, than) => than === undefined ? list !== undefined : hasMore(than, list ?? []);
var countdown = ({ timeoutMs }) => timeoutMs ?? DEFAULT_COUNTDOWN_MS;
var headlessCountdown = (s) => s.headlessTimeoutMs ?? s.timeoutMs ?? DEFAULT_HEADLESS_COUNTDOWN_MS;
var deferral = ({ deferAfterMs }) => deferAfterMs || Infinity;
var EAGERNESS = { ignore: 0, remediate: 1, "remediate-then-fallback": 2, "fallback-first": 3 };
var eagerness = (s) => EAGERNESS[s.fallbackToFirstOption ? "fallback-first" : s.unclassifiedQuestionPolicy];
var LOOSER = {
  enabled: (a, b) => a.enabled && !b.enabled,
  timeoutMs: (a, b) => countdown(a) < countdown(b) || a.headlessTimeoutMs === undefined && headlessCountdown(a) < headlessCountdown(b),
  headlessTimeoutMs: (a, b) => a.headlessTimeoutMs !== undefined && headlessCountdown(a) < headlessCountdown(b),
  includeSubagents: (a, b) => a.includeSubagents && !b.includeSubagents,
  excludeAgents: (a, b) => hasMore(b.excludeAgents, a.excludeAgents),
  recommendedMarkers: (a, b) => hasMore(a.recommendedMarkers, b.recommendedMarkers),
  manualMarkers: (a, b) => hasMore(b.manualMarkers, a.manualMarkers),
  answerStakes: (a, b) => hasMore(a.answerStakes, b.answerStakes),
  secondOpinion: (a, b) => !a.secondOpinion && b.secondOpinion,
  secondOpinionModel: (a, b) => a.secondOpinionModel !== b.secondOpinionModel,
  manualOnPatterns: (a, b) => matchesLess(a.manualOnPatterns, b.manualOnPatterns),
  manualOnWords: (a, b) => matchesLess(a.manualOnWords, b.manualOnWords),
  extraManualPatterns: (a, b) => hasMore(b.extraManualPatterns, a.extraManualPatterns),
  maxAutoAnswers: (a, b) => a.maxAutoAnswers > b.maxAutoAnswers,
  deferAfterMs: (a, b) => deferral(a) < deferral(b),
  startPaused: (a, b) => !a.startPaused && b.startPaused,
  unclassifiedQuestionPolicy: (a, b) => EAGERNESS[a.unclassifiedQuestionPolicy] > eagerness(b),
  maxUnclassifiedRemediations: (a, b) => a.unclassifiedQuestionPolicy === "remediate-then-fallback" && a.maxUnclassifiedRemediations < b.maxUnclassifiedRemediations,
  fallbackToFirstOption: (a, b) => a.fallbackToFirstOption && eagerness(a) > eagerness(b),
  fallbackOnManual: (a, b) => a.fallbackOnManual && !b.fallbackOnManual,
  configDir: (a, b) => a.configDir !== b.configDir,
  uiText: null
};
var isSetting = (name) => name in LOOSER;
function looserSettings(settings, than) {
  if (!settings.enabled)
    return [];
  return Object.keys(LOOSER).filter(isSetting).filter((name) => LOOSER[name]?.(settings, than));
}

// src/features/task-guard/safety.ts
var looserTaskGuardSettings = (settings, than) => settings.enabled && settings.finalizerModel !== than.finalizerModel ? ["finalizerModel"] : [];

// src/config/host-entries.ts
import { existsSync, readFileSync as readFileSync2, statSync as statSync4 } from "node:fs";
import { parse, printParseErrorCode as printParseErrorCode2 } from "jsonc-parser";
import * as v10 from "valibot";
var Entry = v10.union([
  v10.pipe(v10.string(), v10.transform((spec) => ({ spec }))),
  v10.pipe(v10.tuple([v10.string(), v10.optional(v10.unknown())]), v10.transform(([spec, options]) => ({ spec, options }))),
  v10.pipe(v10.object({ package: v10.string(), options: v10.optional(v10.unknown()) }), v10.transform(({ package: spec, options }) => ({ spec, options })))
]);
var Lists = v10.optional(v10.object({ plugin: v10.optional(v10.array(Entry)), plugins: v10.optional(v10.array(Entry)) }));
function readText(file) {
  if (!statSync4(file).isFile())
    throw new Error("it is not a regular file");
  return new TextDecoder().decode(readFileSync2(file));
}
function parseLists(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split(`
`).length;
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode2(first.error)})`);
  }
  const lists = v10.safeParse(Lists, value);
  if (lists.success)
    return lists.output;
  const key = lists.issues[0].path?.[0].key;
  throw new Error(key ? `"${String(key)}" must be a list of plugins` : "it must hold an object");
}
function textOrNothing(file) {
  try {
    return existsSync(file) ? readText(file) : "";
  } catch {
    return "";
  }
}
function optionsIn(text) {
  try {
    const { plugin = [], plugins = [] } = parseLists(text) ?? {};
    return [...plugin, ...plugins].flatMap((entry) => "options" in entry && entry.options ? [entry.options] : []);
  } catch {
    return [];
  }
}

// src/config/merge.ts
import { dirname as dirname2, join as join3, resolve as resolve3 } from "node:path";
import * as v12 from "valibot";

// src/config/check.ts
var CHECK = "awayMode.check";
var isSuggestedCheck = ({ key, layer, place }) => key === CHECK && layer !== "global" && !(layer === "local" && isKnownToBeUntracked(place.source));

// src/config/interpret.ts
import { getNodeValue } from "jsonc-parser";
import * as v11 from "valibot";

// src/support/duration.ts
import parseDuration from "parse-duration";
var DURATION = /^ *(?:\d+(?:\.\d+)? ?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?) *)+$/;
function readDuration(text) {
  const ms = DURATION.test(text) ? parseDuration(text) : null;
  return ms === null ? undefined : Number(ms.toFixed(4));
}

// src/config/keys.ts
import { createRequire } from "node:module";
var SETTING_KEYS = [...SETTINGS.keys()];
var GROUPS2 = [...new Set(SETTING_KEYS.map(groupOf))].filter(Boolean);
var CURRENT_KEYS = [...GROUPS2, ...SETTING_KEYS];
var KNOWN_KEYS = [...CURRENT_KEYS, ...Object.keys(olderSpellings).map((name) => `smartQuestions.${name}`)];
function knownKey(group, name) {
  const wanted = normaliseKey(name);
  return KNOWN_KEYS.find((key) => groupOf(key) === group && normaliseKey(nameOf(key)) === wanted);
}
function nearestKey(group, name) {
  const wanted = normaliseKey(name.slice(0, 64));
  const [misplaced, another] = CURRENT_KEYS.filter((key) => normaliseKey(nameOf(key)) === wanted || normaliseKey(key) === wanted);
  if (misplaced && !another)
    return misplaced;
  return CURRENT_KEYS.filter((key) => groupOf(key) === group).map((key) => ({ key, difference: difference(wanted, normaliseKey(nameOf(key))) })).reduce((best, next) => next.difference < best.difference ? next : best).key;
}
function groupOf(key) {
  return key.slice(0, Math.max(0, key.lastIndexOf(".")));
}
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function normaliseKey(name) {
  return name.toLowerCase().replace(/[-_]/g, "");
}
function difference(a, b) {
  const { distance } = createRequire(import.meta.url)("fastest-levenshtein");
  return distance(a, b) / Math.max(a.length, b.length);
}

// src/config/interpret.ts
var DB_PATH = "adaptiveTelemetry.dbPath";
var DB_PATH_REFUSAL = "cannot be set in the plugin's options; move it to companion.json";
var SCHEMAS = new Map([
  ...SETTINGS,
  ...Object.entries(olderSpellings).map(([name, schema]) => [`smartQuestions.${name}`, schema])
]);
function interpret(layer, { root, lines }) {
  if (!root)
    return [];
  const file = { source: layer.source };
  if (layer.name === "smart-question")
    return markConflicts(readValue("smartQuestions", root, file));
  if (root.type !== "object")
    return [unreadable(file, `expected an object, not ${quote(getNodeValue(root))}`)];
  return markConflicts(readGroup("", root));
  function readGroup(group, object) {
    return (object.children ?? []).flatMap(({ offset, children: [nameNode, value] = [] }) => {
      const name = String(nameNode?.value);
      if (!value || name === "$schema")
        return [];
      const place = { source: layer.source, line: lines.get(offset) };
      if (layer.name === "options" && !group && name === "config")
        return readValue("smartQuestions", value, place);
      const key = knownKey(group, name) ?? (layer.name === "options" && !group ? topLevelOptionKey(name) : undefined);
      return key ? readValue(key, value, place) : [unknownKey(place, group, name, nearestKey(group, name))];
    });
  }
  function readValue(key, node, place) {
    if (key === DB_PATH && layer.name === "options")
      return [invalid(place, key, DB_PATH_REFUSAL)];
    if (isDestination(key) && layer.name !== "global")
      return [notGlobal(place, key)];
    const value = takesNames(key) ? trimmed(getNodeValue(node)) : getNodeValue(node);
    const schema = SCHEMAS.get(key);
    if (schema)
      return [(takesDuration(key) ? validateDuration : validate)({ key, value, place }, schema)];
    if (node.type === "object")
      return readGroup(key, node);
    if (featureOf(key) !== key)
      return [invalid(place, key, `must be an object${instead(key, value)}`)];
    if (node.type === "boolean")
      return [{ key: `${key}.enabled`, value, place }];
    return [invalid(place, key, `must be true, false or an object${instead(key, value)}`)];
  }
}
function topLevelOptionKey(name) {
  if (knownKey("adaptiveTelemetry", name) === DB_PATH)
    return DB_PATH;
  return knownKey("smartQuestions", name) ?? knownKey("taskGuard", name);
}
function trimmed(value) {
  if (Array.isArray(value))
    return value.map(trimmed);
  return typeof value === "string" ? value.trim() : value;
}
var instead = (key, value) => key === "notifications" || isDestination(key) ? "" : `, not ${quote(value)}`;
function validate(assignment, schema) {
  const [issue] = v11.safeParse(schema, assignment.value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return assignment;
  const item = issue.path?.map(({ key }) => `[${String(key)}]`).join("") ?? "";
  return invalid(assignment.place, assignment.key + item, `must be ${issue.message}${instead(assignment.key, issue.input)}`);
}
function validateDuration({ key, value, place }, schema) {
  const ms = typeof value === "string" ? readDuration(value) : undefined;
  const [issue] = v11.safeParse(schema, ms ?? value, { abortEarly: true }).issues ?? [];
  if (!issue)
    return ms === undefined ? { key, value, place } : { key, value: ms, place, hasUnit: true };
  const complaint = ms === undefined ? `must be a duration such as "90s", "10m" or "1h 30m", or milliseconds as ${issue.message}, not ${quote(value)}` : `is ${quote(value)}, or ${ms} milliseconds, but those must be ${issue.message}`;
  return invalid(place, key, complaint);
}
function markConflicts(entries) {
  const seen = new Map;
  return entries.map((entry) => {
    if ("message" in entry)
      return entry;
    const first = seen.get(entry.key) ?? entry;
    seen.set(entry.key, first);
    if (isDeepStrictEqual(first.value, entry.value))
      return entry;
    const values = isDestination(entry.key) ? "different values" : `${quote(first.value)} and to ${quote(entry.value)}`;
    return invalid(entry.place, entry.key, `is set twice, to ${values}`);
  });
}

// src/config/older-spellings.ts
function convertOlderKeys(assignments) {
  const valueOf = (key) => assignments.find((assignment) => assignment.key === key)?.value;
  function markers(single, assignment) {
    const all = [valueOf(`${single}s`), valueOf(single)].flat().filter((marker) => marker !== undefined);
    return { ...assignment, key: `${single}s`, value: [...new Set(all)] };
  }
  return assignments.flatMap((assignment) => {
    switch (assignment.key) {
      case "smartQuestions.recommendedMarker":
      case "smartQuestions.recommendedMarkers":
        return markers("smartQuestions.recommendedMarker", assignment);
      case "smartQuestions.manualMarker":
      case "smartQuestions.manualMarkers":
        return markers("smartQuestions.manualMarker", assignment);
      case "smartQuestions.debugLog":
        return valueOf("debugLog") ? [] : { ...assignment, key: "debugLog" };
      case "smartQuestions.requireExactlyOneRecommendation":
        return [];
      default:
        return assignment;
    }
  });
}

// src/config/privacy.ts
import { join as join2, resolve as resolve2 } from "node:path";
var PRIVATE_SETTINGS = ["adaptiveTelemetry.storeText", "notifications.details"];
var MENTIONS_ONE = /store.?text|details/i;
function privacyToRestore(assignments, sources) {
  const all = assignments.toSpliced(assignments.findLastIndex(({ layer }) => layer === "global") + 1, 0, ...privacyInGlobalOptions(sources));
  return PRIVATE_SETTINGS.flatMap((setting) => {
    const ofSetting = all.filter(({ key }) => key === setting);
    const last = ofSetting.at(-1);
    const isDisputed = ofSetting.some(({ value }) => value !== last?.value);
    const own = isDisputed ? ofSetting.findLast(isUsersOwn) : last;
    return own?.value === false ? [{ own, overruled: last?.value ? last : undefined }] : [];
  });
}
function isUsersOwn({ layer, value, place }) {
  if (layer === "local")
    return value === false || isKnownToBeUntracked(place.source);
  return layer === "global" || layer === "options" && value === false;
}
function privacyInGlobalOptions(sources) {
  return usersHostConfigs(sources).filter(({ text }) => MENTIONS_ONE.test(text)).flatMap(({ source, text }) => optionsIn(text).flatMap((options) => interpret({ name: "options", source }, documentOf(options)))).flatMap((entry) => "value" in entry && entry.value === false ? [{ ...entry, layer: "options" }] : []);
}
function usersHostConfigs({ paths, env }) {
  const named = (path) => path ? [resolve2(paths.directory, path)] : [];
  const files = [paths.globalConfigDir, ...named(env.OPENCODE_CONFIG_DIR)].flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => join2(folder, name))).concat(named(env.OPENCODE_CONFIG));
  return [
    ...files.map((source) => ({ source, text: textOrNothing(source) })),
    { source: "OPENCODE_CONFIG_CONTENT", text: env.OPENCODE_CONFIG_CONTENT ?? "" }
  ];
}

// src/config/merge.ts
var PATH_SETTINGS = ["debugLog", "smartQuestions.configDir", "adaptiveTelemetry.dbPath"];
var MERGED_LIST = "smartQuestions.extraManualPatterns";
function mergeLayers(layers, sources) {
  const { paths, env } = sources;
  const problems = [];
  const values = new Map;
  const origins = {};
  const additions = [];
  for (const key of SETTINGS.keys())
    origins[key] = { layer: "default" };
  function assign(layer, assignment) {
    const { key, value, place, hasUnit } = assignment;
    if (key === MERGED_LIST) {
      origins[key] = { layer, ...place, addsTo: additions.map((earlier) => earlier.place) };
      additions.push(assignment);
      values.set(key, [...new Set(additions.flatMap((addition) => addition.value))]);
      return;
    }
    const base = key === "adaptiveTelemetry.dbPath" ? paths.mainRoot : paths.root;
    values.set(key, PATH_SETTINGS.includes(key) ? absolutePath(String(value), base, env) : value);
    origins[key] = { layer, ...place, ...hasUnit && { hasUnit } };
  }
  const assignments = [];
  for (const layer of layers) {
    const entries = readLayer(layer).filter((entry) => !layer.overridden || "value" in entry && entry.key === MERGED_LIST);
    problems.push(...entries.filter((entry) => "message" in entry));
    for (const assignment of convertOlderKeys(entries.filter((entry) => "value" in entry)))
      assignments.push({ ...assignment, layer: layer.name });
  }
  let suggestedCheck;
  for (const assignment of assignments) {
    const command = assignment.key === CHECK ? String(assignment.value).trim() || undefined : undefined;
    if (isSuggestedCheck(assignment))
      suggestedCheck = command ? { command, source: assignment.place.source } : undefined;
    else
      assign(assignment.layer, assignment.key === CHECK ? { ...assignment, value: command } : assignment);
  }
  for (const { own, overruled } of privacyToRestore(assignments, sources)) {
    assign(own.layer, own);
    if (overruled)
      problems.push(notPrivate(overruled.place, own.key, own.place));
  }
  for (const { disables, source, line } of problems) {
    for (const feature of disables)
      assign("problem", { key: `${feature}.enabled`, value: false, place: { source, line } });
  }
  const config = v12.parse(configSchema, nest(values, ""));
  const dbPath = config.adaptiveTelemetry.dbPath ?? defaultDbPath(paths);
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const adaptiveTelemetry = { ...config.adaptiveTelemetry, dbPath };
  const smartQuestions = { ...config.smartQuestions, olderConfigDir: olderFile && dirname2(olderFile) };
  return { config: { ...config, smartQuestions, adaptiveTelemetry }, problems, origins, suggestedCheck };
}
function readLayer(layer) {
  try {
    const document = layer.read();
    return "message" in document ? [document] : interpret(layer, document);
  } catch (error) {
    return [unreadable({ source: layer.source }, `it cannot be read (${describeError(error)})`)];
  }
}
function absolutePath(path, root, env) {
  if (path.trim() === "")
    return;
  return /^~([/\\]|$)/.test(path) ? join3(homeFolder(env), path.slice(1)) : resolve3(root, path);
}
function nest(values, group) {
  const subgroups = GROUPS2.filter((key) => groupOf(key) === group);
  return Object.fromEntries([
    ...subgroups.map((key) => [nameOf(key), nest(values, key)]),
    ...[...values].filter(([key]) => groupOf(key) === group).map(([key, value]) => [nameOf(key), value])
  ]);
}

// src/config/loosening.ts
var LOOSENING_FIX = "To accept or undo that, set it in .opencode/companion.local.json.";
function findLoosenings(layers, { config, origins }, sources) {
  if (!sources.withProject)
    return [];
  const outsideProject = findLayers({ ...sources, withProject: false });
  const projectOptions = projectFileWithOptions(sources);
  const ownLayers = [
    ...outsideProject.filter(({ name }) => name !== "options" || !projectOptions),
    ...layers.filter(({ name, source }) => name === "local" && !isTracked(source))
  ];
  const isOwn = (layer) => ownLayers.some(({ source }) => source === layer.source);
  if (layers.every(isOwn))
    return [];
  const own = mergeLayers(ownLayers, sources).config;
  const olderFile = layers.findLast(({ name }) => name === "smart-question")?.source;
  const bySource = new Map;
  for (const { key, value } of looserThan(own, config)) {
    const origin = origins[key];
    const layer = origin && "source" in origin ? layers.find(({ source }) => source === origin.source) : undefined;
    const culprit = layer && !isOwn(layer) ? layer : undefined;
    const source = culprit?.name === "options" ? projectOptions : culprit?.source ?? olderFile;
    const change = `${key} is ${value === undefined ? "unset" : quote(value)}`;
    bySource.set(source, [...bySource.get(source) ?? [], change]);
  }
  return Array.from(bySource, ([source, changes]) => terminalSafe(`${source} loosens your safety settings: ${changes.join(", ")}.`));
}
function looserThan(own, config) {
  const of = (feature, findLooser) => findLooser(config[feature], own[feature]).map((name) => ({
    key: `${feature}.${name}`,
    value: config[feature][name]
  }));
  return [
    ...of("smartQuestions", looserSettings),
    ...of("taskGuard", looserTaskGuardSettings),
    ...of("adaptiveTelemetry", looserTelemetrySettings),
    ...of("awayMode", looserAwaySettings),
    ...of("notifications", looserNotificationSettings)
  ];
}
function projectFileWithOptions({ paths, options }) {
  if (Object.keys(options ?? {}).length === 0)
    return;
  return foldersDown(paths.root, paths.directory).flatMap((folder) => [join4(folder, "opencode"), join4(folder, ".opencode", "opencode")]).flatMap((stem) => [`${stem}.json`, `${stem}.jsonc`]).findLast((file) => optionsIn(textOrNothing(file)).some((listed) => isDeepStrictEqual(shapeOf(listed), shapeOf(options))));
}
function shapeOf(options) {
  return JSON.parse(JSON.stringify(options ?? null, (_, value) => typeof value === "string" ? "" : value));
}

// src/config/load.ts
function loadConfig({ paths, options, env }) {
  const sources = { paths, options, env, withProject: !projectConfigDisabled(env) };
  const layers = findLayers(sources);
  const merged = withoutUnsafeDebugLog(mergeLayers(layers, sources));
  return {
    ...merged,
    files: layers.filter((layer) => layer.isFile && !layer.overridden).map((layer) => layer.source),
    loosenings: () => findLoosenings(layers, merged, sources)
  };
}

// src/cli/doctor/host-config.ts
import { existsSync as existsSync2, readdirSync } from "node:fs";
import { join as join5, resolve as resolve4 } from "node:path";
import { parse as parse3 } from "jsonc-parser";

// src/cli/doctor/finding.ts
var problem = (cause, fix) => ({ severity: "problem", cause, fix });
var warning = (cause, fix) => ({ severity: "warning", cause, fix });

// src/cli/doctor/host-config.ts
function readHostConfig(paths, env) {
  const named = (variable) => env[variable] ? [resolve4(paths.directory, env[variable])] : [];
  const project = projectConfigDisabled(env) ? [] : foldersDown(paths.root, paths.directory);
  const dotFolders = [...project, homeFolder(env)].map((folder) => join5(folder, ".opencode"));
  const configFolders = [...new Set([...dotFolders, ...named("OPENCODE_CONFIG_DIR")])];
  const folders = [...new Set([paths.globalConfigDir, ...configFolders])];
  const found = { entries: [], sources: [], folders, agents: [], findings: [] };
  const filesCalled = (name, variable) => {
    const within = (folder) => [join5(folder, `${name}.json`), join5(folder, `${name}.jsonc`)];
    return [...within(paths.globalConfigDir), ...named(variable), ...[...project, ...configFolders].flatMap(within)];
  };
  function add(source, read, via) {
    found.sources.push(source);
    try {
      const text = read();
      if (!via)
        found.agents.push(...agentsIn(text));
      const lists = parseLists(text);
      for (const key of ["plugin", "plugins"])
        found.entries.push(...(lists?.[key] ?? []).map((entry) => ({ ...entry, source, via: via ?? key })));
    } catch (error) {
      const cause = `OpenCode's config in ${source} cannot be read: ${describeError(error)}.`;
      found.findings.push(problem(cause, "Correct that. Until then, the plugins that it lists cannot be checked."));
    }
  }
  function addFiles(files, via) {
    for (const file of new Set(files))
      if (existsSync2(file))
        add(file, () => readText(file), via);
  }
  addFiles([join5(paths.globalConfigDir, "config.json"), ...filesCalled("opencode", "OPENCODE_CONFIG")]);
  const inline = env.OPENCODE_CONFIG_CONTENT;
  if (inline)
    add("OPENCODE_CONFIG_CONTENT", () => inline);
  addFiles(filesCalled("tui", "OPENCODE_TUI_CONFIG"), "tui");
  for (const folder of folders)
    found.entries.push(...pluginsIn(join5(folder, "plugin")), ...pluginsIn(join5(folder, "plugins")));
  return found;
}
function agentsIn(text) {
  const config = parse3(text);
  return ["agents", "agent", "mode"].flatMap((key) => Object.keys(Object(Reflect.get(Object(config), key))));
}
function pluginsIn(folder) {
  try {
    return readdirSync(folder).map((name) => join5(folder, name)).filter((path) => /\.[jt]s$/.test(path) || existsSync2(join5(path, "package.json"))).map((spec) => ({ spec, source: folder, via: "folder" }));
  } catch {
    return [];
  }
}

// src/cli/doctor/identify.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync3, readFileSync as readFileSync3 } from "node:fs";
import { basename as basename2, dirname as dirname3, isAbsolute, join as join7, resolve as resolve5 } from "node:path";
import { fileURLToPath } from "node:url";
import * as v13 from "valibot";

// src/cli/doctor/attempt.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { join as join6 } from "node:path";
function attempt(read) {
  try {
    return read();
  } catch {
    return;
  }
}
var pathsIn = (folder) => attempt(() => readdirSync2(folder).map((name) => join6(folder, name))) ?? [];
var namesBelow = (folder) => (attempt(() => readdirSync2(folder, { recursive: true, encoding: "utf8" })) ?? []).map((name) => name.replaceAll("\\", "/"));

// src/cli/doctor/identify.ts
var NAMES = {
  companion: /^opencode-companion-plugin$/,
  smartQuestions: /^(opencode-)?smart-questions?(-plugin)?$/,
  taskGuard: /^(opencode-)?(plugin-)?task-result-guard(-plugin)?$/,
  adaptiveTelemetry: /^(opencode-)?(plugin-)?adaptive(-telemetry)?(-plugin)?$/
};
var Manifest = v13.pipe(v13.string(), v13.parseJson(), v13.object({
  name: v13.optional(v13.string()),
  version: v13.optional(v13.string()),
  dependencies: v13.optional(v13.record(v13.string(), v13.string()), {})
}));
function identify(entry, env) {
  const cache = join7(env.XDG_CACHE_HOME || join7(homeFolder(env), ".cache"), "opencode");
  const spec = /^(@[\w.-]+\/)?\w[\w.-]*$/.test(entry.spec) ? `${entry.spec}@latest` : entry.spec;
  const cached = {
    V1: installedIn(join7(cache, "packages", folderFor(spec)), "V1"),
    V2: installedByV2(cache, spec)
  };
  const target = localPath(entry);
  const local = target ? packageAt(target) : [];
  const names = [...[...cached.V1, ...cached.V2, ...local].map(({ name }) => name), nameIn(entry.spec)];
  const plugin = ["companion", "smartQuestions", "taskGuard", "adaptiveTelemetry"].find((known) => names.some((name) => NAMES[known].test(basename2(name).toLowerCase().replaceAll("_", "-"))));
  const installedBy = ["V1", "V2"].filter((host) => cached[host].length > 0);
  return {
    ...entry,
    plugin,
    copies: [...cached.V1, ...cached.V2, ...entry.spec.startsWith("git+") ? [] : local],
    installedBy,
    missing: target !== undefined && !existsSync3(target) && installedBy.length === 0
  };
}
function nameIn(spec) {
  return basename2(spec.replace(/#.*/, "")).replace(/@.*/, "").replace(/(-\d[\w.-]*)?\.tgz$|\.(git|[cm]?[jt]sx?)$/, "");
}
var folderFor = (spec) => process.platform === "win32" ? spec.replace(/[<>:"|?*]/g, "_") : spec;
function installedIn(download, host) {
  return Object.keys(manifestIn(download)?.dependencies ?? {}).map((name) => {
    const folder = join7(download, "node_modules", name);
    return { folder, name, version: manifestIn(folder)?.version, host };
  });
}
function installedByV2(cache, spec) {
  const hash = createHash("sha256").update(spec).digest("hex").slice(0, 12);
  const forGit = pathsIn(join7(cache, "npm")).find((folder) => folder.endsWith(`-${hash}`));
  const latest = pathsIn(forGit ?? join7(cache, "npm", folderFor(spec))).filter((folder) => /^\d+$/.test(basename2(folder))).toSorted((a, b) => Number(basename2(a)) - Number(basename2(b))).at(-1);
  return latest ? installedIn(latest, "V2") : [];
}
function localPath({ spec, source }) {
  const location = spec.replace(/^git\+(file:[^#]*).*/, "$1");
  const path = location.startsWith("file:") ? attempt(() => fileURLToPath(location)) : location;
  return path && (isAbsolute(path) || path.startsWith(".")) ? resolve5(dirname3(source), path) : undefined;
}
function packageAt(target) {
  if (!existsSync3(target))
    return [];
  const folder = target.replace(/([/\\](dist|src))?([/\\]index\.[cm]?[jt]s)?$/, "");
  const { name, version } = manifestIn(folder) ?? {};
  return name ? [{ folder, name, version }] : [];
}
var manifestIn = (folder) => attempt(() => v13.parse(Manifest, readFileSync3(join7(folder, "package.json"), "utf8")));

// src/cli/doctor/install.ts
import { dirname as dirname4, isAbsolute as isAbsolute2, join as join8 } from "node:path";
var CLASHES = {
  smartQuestions: "the older smart questions plugin, which may answer a question that this one holds for you",
  taskGuard: "the older task result guard, so a subagent's result may be repaired twice",
  adaptiveTelemetry: "the older adaptive plugin, whose adaptive_* tools have the same names as this one's"
};
var INSTALL = { V1: "opencode plugin git+<url> --global", V2: "opencode plugin add git+<url>" };
var serverEntry = (entries) => entries.findLast(({ plugin, via }) => plugin === "companion" && via !== "tui");
function checkInstall(install) {
  const { entries, sources, version } = install;
  const listings = entries.filter(({ plugin }) => plugin === "companion");
  return {
    title: "OpenCode",
    facts: [
      version ? `Version ${version} is on the PATH` : "No opencode on the PATH said its version",
      ...sources.map((source) => `Read ${source}`),
      ...listings.map(({ source, spec }) => `The plugin is listed in ${source} as ${spec}`)
    ],
    findings: [...install.findings, ...checkListing(install), ...entries.flatMap(checkOlder)]
  };
}
function checkListing({ entries, version, findings }) {
  const server = serverEntry(entries);
  const host = generation(version, server);
  const inTui = entries.some(({ plugin, via }) => plugin === "companion" && via === "tui");
  const isEntryMissing = !server || host !== "V2" && !inTui;
  if (isEntryMissing && findings.length > 0)
    return [];
  if (!server) {
    const command = host ? INSTALL[host] : `${INSTALL.V1} (V1), or ${INSTALL.V2} (V2)`;
    const cause = "No opencode.json lists the plugin, so OpenCode does not load it here.";
    return [problem(cause, `With this plugin's git URL, run: ${command}`)];
  }
  if (server.missing) {
    return [problem(`${server.source} lists the plugin at ${server.spec}, but nothing is there.`, "Correct that path.")];
  }
  if (host === "V1" && server.via === "plugins") {
    const cause = `${server.source} lists the plugin under "plugins", which is V2's key, but OpenCode is ${version}.`;
    const command = `opencode plugin ${quoteForShell(server.spec)} --global`;
    return [problem(cause, `To use it on V1, remove that key and run: ${command}`)];
  }
  if (!isEntryMissing)
    return [];
  const file = isAbsolute2(server.source) ? join8(dirname4(server.source), "tui.json") : "tui.json";
  const ifV2 = host ? "" : ` V2 needs no tui.json: there, rename "plugin" to "plugins".`;
  return [
    problem("No tui.json lists the plugin, so OpenCode V1 shows neither the countdown panel nor /companion.", `Add ${JSON.stringify(server.spec)} to the "plugin" list in ${file}.${ifV2}`)
  ];
}
function generation(version, server) {
  if (version?.startsWith("1."))
    return "V1";
  if (version?.startsWith("2.") || server?.via === "plugins")
    return "V2";
  return server?.installedBy.length === 1 ? server.installedBy[0] : undefined;
}
function checkOlder({ plugin, spec, source, via }) {
  if (!plugin || plugin === "companion")
    return [];
  const keepHistory = plugin === "adaptiveTelemetry" ? " To keep its history, run: companion import .opencode_telemetry.db" : "";
  return via === "folder" ? [problem(`${spec} looks like ${CLASHES[plugin]}.`, `Move it out of ${source}.${keepHistory}`)] : [problem(`${source} still lists ${CLASHES[plugin]}.`, `Remove "${spec}" from that list.${keepHistory}`)];
}

// src/cli/setup.ts
function readSetup(directory = process.cwd()) {
  const { env } = process;
  const paths = projectPaths(directory);
  const host = readHostConfig(paths, env);
  const entries = host.entries.map((entry) => identify(entry, env));
  return {
    paths,
    host: { ...host, entries },
    loaded: loadConfig({ paths, options: serverEntry(entries)?.options, env })
  };
}

export { FEATURES, takesDuration, isDestination, featureSwitches, redact, startOf, FEATURE_IS, quote, describePlace, readText, readDuration, nearestKey, groupOf, nameOf, normaliseKey, LOOSENING_FIX, problem, warning, attempt, namesBelow, serverEntry, checkInstall, generation, readSetup };
