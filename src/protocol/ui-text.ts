// Every string of the question panel and the switches, in English until the user's config replaces it.
import * as v from "valibot"
import { text } from "../support/setting.ts"
import { STAKES_IN_WORDS } from "../port/stakes.ts"

export const uiText = v.object({
  autoTitle: text("AUTO · answering in", "Title of a countdown. The seconds follow it."),
  autoSubtitle: text("Any key or click stops the countdown.", "The last line of a countdown."),
  fallback: text("No recommendation, so the first option", "Heading above the picks when they are a fallback."),
  recommendation: text("Recommendation", "Heading above the picks during a countdown."),
  disabled: text("Countdown stopped. Answer when you are ready.", "Shown once the user holds a question."),
  autoReplyFailed: text(
    "The automatic answer could not be sent. Please answer it yourself.",
    "Shown when sending the answer failed.",
  ),
  agent: text("Agent", "Labels the agent of a subagent's question."),
  session: text("Session", "Labels the session of a subagent's question."),
  manualTitle: text("MANUAL · your decision is needed", "Title of a question that a person must answer."),
  manualSubtitle: text("This question will not be answered automatically.", "The line under `manualTitle`."),
  manualMarker: text("The agent asked for a person to decide", "Reason: a manual marker, which follows."),
  stakes: text("The stakes are yours to decide", "Reason: the declared stakes. One of the six lines below follows."),
  secondOpinion: text(
    "A second opinion says that this needs you",
    "Reason: the second opinion. One of the six lines below follows.",
  ),
  noOpinion: text(
    "The agent declared no stakes, and no second opinion came",
    "Reason: no model has said that a timer may answer.",
  ),
  routine: text(STAKES_IN_WORDS.routine, "The stakes `routine`, when `answerStakes` leaves them out."),
  destructive: text(STAKES_IN_WORDS.destructive, "The stakes `destructive`."),
  outward: text(STAKES_IN_WORDS.outward, "The stakes `outward`."),
  money: text(STAKES_IN_WORDS.money, "The stakes `money`."),
  access: text(STAKES_IN_WORDS.access, "The stakes `access`."),
  personal: text(STAKES_IN_WORDS.personal, "The stakes `personal`."),
  tripwire: text(
    "These words suggest that it needs you",
    "Reason: a word check or one of your lists matched. The words follow.",
  ),
  timerAnswer: text("chosen by a timer", "Follows an automatic answer in the transcript, in brackets."),
  guardian: text("Guardian requires a person to answer", "Reason: a Guardian handoff forbids an automatic answer."),
  noOptions: text("There is no option to choose", "Reason: a subquestion without options."),
  duplicateLabel: text("Two options have the same label", "Reason: a picked label occurs twice."),
  advisedAgainst: text(
    "The agent advises against the first option",
    "Reason: a fallback would pick an option that the agent advises against.",
  ),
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
  missed: text(
    "Asked before this terminal attached. To answer here, interrupt the agent and type your reply.",
    "Shown when V1 does not display the question itself.",
  ),
  hiddenQuestion: text("WAITING · a subagent's question", "Title of a question that V1 does not display."),
  hiddenPermission: text(
    "WAITING · a subagent needs permission",
    "Title of a permission prompt that V1 does not display.",
  ),
  hiddenHint: text(
    "OpenCode cannot show this here. Answer it in the web client, or interrupt the agent.",
    "The last line under those two titles.",
  ),
  attempt: text("Attempt", "Labels the count of corrections."),
  unclassifiedTitle: text("UNCLASSIFIED · no recommendation", "Title while the agent is being corrected."),
  unclassifiedSubtitle: text("Asking the agent to recommend an answer.", "The line under `unclassifiedTitle`."),
  remediationFailed: text(
    "The agent could not be asked for a recommendation. Please answer it yourself.",
    "Shown when a correction could not be delivered.",
  ),
  budgetExhausted: text(
    "The agent would not recommend an answer. Please answer it yourself.",
    "Shown when the limit of corrections is reached.",
  ),
})

export type UiText = v.InferOutput<typeof uiText>
