// src/support/setting.ts
import * as v from "valibot";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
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
  return v.optional(v.pipe(nonBlank(), v.description(description2)), fallback);
}
function optionalText(description2) {
  return v.optional(v.pipe(nonBlank(), v.description(description2)));
}
function textList(fallback, description2) {
  return v.optional(v.pipe(v.array(nonBlank(), "a list of strings"), v.description(description2)), () => [...fallback]);
}
function optionalTextList(description2) {
  return v.optional(v.pipe(v.array(nonBlank(), "a list of strings"), v.description(description2)));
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
function nonBlank() {
  const expected = "a string that is not blank";
  return v.pipe(v.string(expected), v.regex(/\S/, expected));
}

// src/features/notifications/settings.ts
import * as v2 from "valibot";
var EVENTS = ["waiting", "failed", "stalled", "stopped", "asked", "finished"];
var COMMAND = 'a list of a program and its arguments, such as ["notify-send", "{title}", "{message}"]';
var TOPIC_URL = 'an address such as "https://ntfy.sh/my-topic", with no password or query';
var ntfySettings = v2.object({
  url: v2.optional(v2.pipe(v2.string(TOPIC_URL), v2.regex(/^https?:\/\/[^\s/\\?#@]+(?:\/[^\s/\\?#]+)*\/[\w-]{1,64}\/?$/, TOPIC_URL), v2.url(TOPIC_URL), v2.description("The topic to publish to, as `<server>/<topic>`."))),
  token: optionalText("An access token, or `{env:NAME}` for the one in that environment variable."),
  answerButtons: flag(false, "Let a tap answer a waiting question. Whoever can read the topic can then answer.")
});
var notificationsSettings = v2.object({
  enabled: flag(true, "Send notifications, once `command` or `ntfy.url` is set."),
  on: v2.optional(v2.pipe(v2.array(v2.picklist(EVENTS, `one of ${EVENTS.join(", ")}`), "a list of events"), v2.description("The events to send.")), () => [...EVENTS]),
  delayMs: wholeNumber(60000, "How long a prompt waits, and how long after your last key press, before you are called."),
  longTurnMs: wholeNumber(300000, "The shortest turn whose end is sent as `finished`."),
  details: flag(true, "Send the session's title and what it needs. Otherwise only the event and the project."),
  command: v2.optional(v2.pipe(v2.array(v2.pipe(v2.string("a string"), v2.regex(/^[^\0]*$/, "a string")), COMMAND), v2.description("A program and its arguments, run for each notification. Global config only."))),
  ntfy: v2.optional(v2.pipe(ntfySettings, v2.description("An ntfy server to send to. Global config only.")), {})
});
var hasDestination = ({ command, ntfy }) => Boolean(command?.length || ntfy.url);

// src/features/smart-questions/settings.ts
import * as v4 from "valibot";

// src/protocol/ui-text.ts
import * as v3 from "valibot";

// src/port/stakes.ts
var STAKES = ["routine", "destructive", "outward", "money", "access", "personal"];
var STAKES_IN_WORDS = {
  routine: "your settings leave routine choices to you",
  destructive: "it could lose data or disturb a running system",
  outward: "it reaches other people or systems",
  money: "it spends money",
  access: "it grants access or uses credentials",
  personal: "only you can know or sign off on this"
};
function toStakes(value) {
  return typeof value === "string" ? STAKES.find((kind) => kind === value.trim().toLowerCase()) : undefined;
}

// src/protocol/ui-text.ts
var uiText = v3.object({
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
  awayOn: text("Away mode is on", "Notice: `/companion-away`."),
  awayOff: text("Away mode is off", "Notice after ending away mode."),
  pausedIndicator: text("PAUSED · no automatic answers", "Shown on every screen during a pause."),
  awayIndicator: text("AWAY · working unattended", "Shown on every screen while away mode is on."),
  awayUntil: text("until", "Follows `awayIndicator`, before the time at which away mode ends."),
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
// src/support/boundary.ts
function createBoundary(log) {
  return async (name, work) => {
    try {
      return await work();
    } catch (error) {
      log.warn(`${name} failed`, error);
      return;
    }
  };
}
function createFeed(boundary, name, open) {
  const listeners = [];
  return {
    on(listener) {
      if (listeners.push(listener) === 1)
        open?.();
    },
    emit(value) {
      for (const listener of listeners)
        boundary(name, () => listener(value));
    }
  };
}

// src/core/attention.ts
function createAttention(port, { boundary, shutdown }) {
  const items = new Map;
  const openInHost = new Set;
  const released = new Set;
  const events = createFeed(boundary, "an item that needs attention");
  function set(item) {
    const before = items.get(item.id);
    items.set(item.id, item);
    events.emit(before ? { type: "changed", item, before } : { type: "opened", item });
  }
  function close(id, outcome) {
    const item = items.get(id);
    if (!item)
      return;
    if (!outcome && !shutdown.aborted && openInHost.has(id))
      return void released.add(id);
    items.delete(id);
    released.delete(id);
    events.emit({ type: "closed", item, outcome });
  }
  port.onEvent((event) => {
    if (event.type === "prompt-opened") {
      openInHost.add(event.prompt.id);
      if (!items.has(event.prompt.id))
        set({ ...event.prompt, sessionId: event.sessionId });
    }
    if (event.type !== "prompt-closed")
      return;
    const { promptId } = event;
    openInHost.delete(promptId);
    if (released.has(promptId) || !handlingOf(items.get(promptId)))
      close(promptId);
  });
  shutdown.addEventListener("abort", () => released.forEach((id) => close(id)));
  return { items: () => [...items.values()], onEvent: events.on, set, close };
}
var handlingOf = (item) => item?.kind === "question" ? item.handling : undefined;
function reasonOf(item) {
  const status = handlingOf(item)?.status;
  return status?.state === "MANUAL" || status?.state === "ERROR" ? status : undefined;
}
// src/support/expiring.ts
var expiringMap = (limits) => new ExpiringMap(limits);

class ExpiringMap {
  limits;
  entries = new Map;
  constructor(limits) {
    this.limits = limits;
  }
  get size() {
    return this.entries.size;
  }
  get(key) {
    const entry = this.entries.get(key);
    if (!entry)
      return;
    this.entries.delete(key);
    if (entry.expiresAt < performance.now())
      return;
    this.entries.set(key, entry);
    return entry.value;
  }
  peek(key) {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt >= performance.now() ? entry.value : undefined;
  }
  has(key) {
    return this.peek(key) !== undefined;
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(key, { value, expiresAt: performance.now() + this.limits.ttlMs });
    if (this.entries.size > this.limits.max)
      this.entries.delete(this.entries.keys().next().value);
    return this;
  }
  delete(key) {
    return this.entries.delete(key);
  }
  clear() {
    this.entries.clear();
  }
  *[Symbol.iterator]() {
    for (const [key, { value }] of [...this.entries].toReversed())
      if (this.has(key))
        yield [key, value];
  }
  values() {
    return Array.from(this, ([, value]) => value);
  }
}
// src/features/smart-questions/settings.ts
var DEFAULT_COUNTDOWN_MS = 30000;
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
var smartQuestionsSettings = v4.object({
  enabled: flag(true, "Answer questions that carry a recommendation. Switching this off needs no restart."),
  timeoutMs: optionalNumber("Length of the countdown. Unset, it is 30 seconds, or the question's reading time if that is longer."),
  headlessTimeoutMs: optionalNumber("Length of the countdown when no TUI is attached. Unset, it is `timeoutMs`."),
  includeSubagents: flag(false, "Also handle questions that subagents ask."),
  excludeAgents: textList([], "Agents whose questions are left alone."),
  recommendedMarkers: textList(RECOMMENDED_MARKERS, "Text that marks an option as the recommended one."),
  manualMarkers: textList(["[SQ:manual]", "[SQ_DECISION:manual]"], "Text that reserves a question for a person."),
  answerStakes: v4.optional(v4.pipe(v4.array(v4.picklist(STAKES, `one of ${STAKES.join(", ")}`), "a list of stakes"), v4.description("The stakes that a timer may decide. A question with other stakes waits for a person.")), () => ["routine"]),
  secondOpinion: flag(true, "During a countdown, have a model outside the conversation judge the stakes."),
  secondOpinionModel: optionalModel("The second opinion's model, as `provider/model`. Unset, it is the host's small model if that has the session's provider, or else the session's model."),
  manualOnPatterns: optionalTextList("Replaces the narrow check: a person decides when one of these occurs in the question, or in a picked option's label or description."),
  manualOnWords: optionalTextList(`Replaces the wide check: a person decides when a picked label contains one of these words, unless it starts with "no", "don't" or "do not".`),
  extraManualPatterns: textList([], "Like `manualOnPatterns`, but added to the narrow check. The lists from all config sources are merged."),
  maxAutoAnswers: wholeNumber(50, "Most automatic answers in a session between two human messages."),
  deferAfterMs: wholeNumber(0, "Close an untouched MANUAL or ERROR question after this long, picking nothing. 0 keeps it open."),
  startPaused: flag(false, "Start with answering paused, until `/companion-pause` or `companion pause off` resumes it."),
  unclassifiedQuestionPolicy: v4.optional(v4.pipe(v4.picklist(POLICIES, `one of ${POLICIES.join(", ")}`), v4.description("What happens to a question that has no usable recommendation.")), "remediate"),
  maxUnclassifiedRemediations: wholeNumber(3, "How many times one question is sent back for a recommendation."),
  fallbackToFirstOption: flag(false, "Act as `fallback-first`, whatever the policy."),
  fallbackOnManual: flag(false, "Answer in spite of manual markers, declared stakes and Guardian's `forbidden`, with no second opinion. The word checks still apply."),
  configDir: optionalPath("Folder in which other clients put draft locks. Unset, it is the project's `.opencode`, and the folder of `smart-question.json`."),
  uiText: v4.optional(v4.pipe(v4.object(uiText.entries, "an object"), v4.description("The strings of the panel.")), {})
});
var wantsSecondOpinion = (settings) => settings.secondOpinion && !settings.fallbackOnManual;

// src/port/plugin.ts
var PLUGIN_ID = "companion";
var TEXT_PREFIX = "[companion]";

export { flag, wholeNumber, text, optionalText, textList, optionalModel, optionalPath, EVENTS, notificationsSettings, hasDestination, STAKES, toStakes, uiText, createBoundary, createFeed, createAttention, handlingOf, reasonOf, expiringMap, DEFAULT_COUNTDOWN_MS, smartQuestionsSettings, wantsSecondOpinion, PLUGIN_ID, TEXT_PREFIX };
