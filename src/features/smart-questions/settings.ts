// The settings of smart questions, with their defaults.
import * as v from "valibot"
import { uiText } from "../../contracts/ui-text.ts"
import { flag, optionalPath, textList, wholeNumber } from "../../support/setting.ts"

const RECOMMENDED_MARKERS = [
  "[SQ:recommended]",
  "(Recommended)",
  "[Recommended]",
  "(Önerilen)",
  "(推荐)",
  "(推奨)",
  "(Recomendado)",
  "(Recommandé)",
  "(Empfohlen)",
  "(Рекомендуется)",
]

const DESTRUCTIVE_PATTERNS = [
  // Files and disks
  "rm -rf",
  "rm -fr",
  "rm --recursive",
  "sudo rm",
  "Remove-Item",
  "rmdir /s",
  "rd /s /q",
  "del /s",
  "del /f",
  "rsync --delete",
  "mkfs",
  "wipefs",
  "dd if=",
  "of=/dev/",
  // Git
  "push --force",
  "push -f",
  "force push",
  "force-push",
  "--force-with-lease",
  "push --delete",
  "push --mirror",
  "reset --hard",
  "git clean",
  "git checkout -- .",
  "git restore .",
  "branch -D",
  "stash drop",
  "stash clear",
  "filter-branch",
  "filter-repo",
  "rewrite history",
  "gh repo delete",
  // Databases
  "drop table",
  "drop database",
  "drop schema",
  "drop column",
  "truncate table",
  "dropdb",
  "db:drop",
  "db:reset",
  "migrate reset",
  "migrate:fresh",
  "flushall",
  "flushdb",
  // Infrastructure and registries
  "terraform destroy",
  "terraform apply",
  "tofu destroy",
  "pulumi destroy",
  "cdk destroy",
  "kubectl delete",
  "helm uninstall",
  "system prune",
  "volume prune",
  "volume rm",
  "compose down -v",
  "s3 rm",
  "s3 rb",
  "npm publish",
  "npm unpublish",
  // Warnings in prose
  "irreversible",
  "irreversibly",
  "cannot be undone",
  "can't be undone",
  "can’t be undone",
  "cannot be recovered",
  "permanently delete",
  "permanently remove",
]

const WEIGHTY_WORDS = [
  "delete",
  "erase",
  "wipe",
  "purge",
  "destroy",
  "overwrite",
  "push",
  "merge",
  "deploy",
  "release",
  "publish",
  "approve",
  "myself",
]

const POLICIES = ["remediate", "ignore", "fallback-first", "remediate-then-fallback"] as const

export const smartQuestionsSettings = v.object({
  enabled: flag(true, "Answer questions that carry a recommendation. Switching this off needs no restart."),
  timeoutMs: wholeNumber(30_000, "Length of the countdown."),
  includeSubagents: flag(false, "Also handle questions that subagents ask."),
  excludeAgents: textList([], "Agents whose questions are left alone."),
  recommendedMarkers: textList(RECOMMENDED_MARKERS, "Text that marks an option as the recommended one."),
  manualMarkers: textList(["[SQ:manual]", "[SQ_DECISION:manual]"], "Text that reserves a question for a person."),
  manualOnPatterns: textList(
    DESTRUCTIVE_PATTERNS,
    "Tripwire: a person decides when one of these occurs in the question, or in a picked option's label or description.",
  ),
  manualOnWords: textList(
    WEIGHTY_WORDS,
    'Tripwire: a person decides when a picked label holds one of these words, unless it opens with "no", "don\'t" or "do not".',
  ),
  extraManualPatterns: textList([], "Tripwire: patterns to use on top of `manualOnPatterns`."),
  maxAutoAnswers: wholeNumber(50, "Most automatic answers in a session between two human messages."),
  deferAfterMs: wholeNumber(
    0,
    "Close an untouched MANUAL or ERROR question after this long, picking nothing. 0 never does.",
  ),
  startPaused: flag(false, "Start with answering paused, until `/companion-pause` resumes it."),
  unclassifiedQuestionPolicy: v.optional(
    v.pipe(
      v.picklist(POLICIES, `one of ${POLICIES.join(", ")}`),
      v.description("What happens to a question that has no usable recommendation."),
    ),
    "remediate",
  ),
  maxUnclassifiedRemediations: wholeNumber(3, "How often one question is sent back for a recommendation."),
  fallbackToFirstOption: flag(false, "Act as `fallback-first`, whatever the policy."),
  fallbackOnManual: flag(
    false,
    "Answer in spite of manual markers and Guardian's `forbidden`. The tripwire still holds.",
  ),
  configDir: optionalPath("Folder in which other clients put draft locks. Unset, it is the project's `.opencode`."),
  uiText: v.optional(v.pipe(v.object(uiText.entries, "an object"), v.description("The strings of the panel.")), {}),
})

export type SmartQuestionsSettings = v.InferOutput<typeof smartQuestionsSettings>
