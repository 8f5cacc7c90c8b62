// The queue of tasks: its files, how a list of tasks is read, and its entry in the report.
export { entryOf, queuesIn } from "./entry.ts"
export { openQueue, type Queue } from "./files.ts"
export { readTaskList } from "./task-list.ts"
export { type Hold, type Task, titleOf } from "./task.ts"
