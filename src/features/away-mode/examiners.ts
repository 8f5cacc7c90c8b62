// The part of away mode that takes snapshots and judges a turn's end. Start-up leaves it out.
import { type FeatureContext, snapshotsFolder } from "../../core/index.ts"
import type { OneOffCall } from "../../port/one-off.ts"
import { openSnapshots } from "../../snapshots/index.ts"
import { createStretches } from "./changes/stretches.ts"
import { createChecker } from "./check/examine.ts"
import { createReader } from "./reading/examine.ts"
import type { AwayModeSettings } from "./settings.ts"

export function createExaminers(context: FeatureContext<AwayModeSettings>, call: OneOffCall) {
  const snapshots = openSnapshots({ folder: snapshotsFolder(context.paths), worktree: context.paths.root })
  return {
    checker: createChecker(context, snapshots),
    stretches: createStretches(context, snapshots),
    read: createReader(context, call),
  }
}
