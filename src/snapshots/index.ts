// Snapshots of a working tree, made with git outside the project.
export { NoRepository } from "./git.ts"
export { openSnapshots, type Snapshots } from "./keeping.ts"
export { openSnapshotReader } from "./reading.ts"
export { filesIn, withStretch, type Work, workOf } from "./work.ts"
