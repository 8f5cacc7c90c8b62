// What features may use of the core.
export { uiText } from "../protocol/ui-text.ts"
export type { Activity, Intervention, InterventionStep, RepairActivity } from "./activity.ts"
export {
  type AttentionEvent,
  type Handling,
  type Outcome,
  type PromptItem,
  type Reason,
  reasonOf,
} from "./attention.ts"
export { deferralOf, leftOpenBy, sendDeferral } from "./deferral.ts"
export { createFailureRuns, type FailureRun, identityOf, isEditingTool, isReadOnlyTool } from "./failure-runs.ts"
export type { FeatureContext } from "./feature.ts"
export { lazyPart } from "./lazy-part.ts"
export { withNegativeAnswerAsOk } from "./negative-answer.ts"
export { commandNames, permissionPatterns, permissionSubjects } from "./permission-name.ts"
export type { KeptQuestion } from "./roots/kept-question.ts"
export { findQuestion } from "./roots/questions.ts"
export { hasNeeds, type Need } from "./roots/needs.ts"
export { checkOf, outcomeOf } from "./roots/outcome.ts"
export { HOST_RETRY_MS, HOST_TRIES } from "./roots/plan.ts"
export { type End, hasEndedWell, isAtWork, mayGoOn, type RootRecord, timesUsed, type Work } from "./roots/record.ts"
export type { RootStanding } from "./roots/runner.ts"
export type { Examiner, Findings, RootEvent, Rule, Situation, Verdict } from "./roots/vocabulary.ts"
export type { SessionTree } from "./sessions/index.ts"
export type { Session, Status } from "./sessions/state.ts"
export { isMarkedByPlugin, onUserMessage } from "./user-messages.ts"
export { defaultDbPath, queueFolder, snapshotsFolder } from "./paths.ts"
