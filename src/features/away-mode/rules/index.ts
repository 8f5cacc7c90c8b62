// What away mode does about a session tree, in order: the first rule that has something to say is followed.
import type { Rule } from "../../../core/index.ts"
import type { AwayModeSettings } from "../settings.ts"
import { budget } from "./budget.ts"
import { examination } from "./examination.ts"
import { goOn } from "./go-on.ts"
import { goal } from "./goal.ts"
import { hang } from "./hang.ts"
import { loop } from "./loop.ts"
import { lostTask } from "./lost-task.ts"
import { personsStop } from "./persons-stop.ts"
import { recovery } from "./recovery.ts"
import { reminder } from "./reminder.ts"
import { restart } from "./restart.ts"
import { run } from "./run.ts"
import { sendBack } from "./send-back.ts"

export const awayRules = (settings: AwayModeSettings): Rule[] => [
  personsStop,
  budget(settings),
  goal,
  run,
  recovery(settings),
  restart(settings),
  hang(settings),
  loop,
  examination,
  lostTask,
  sendBack(settings),
  goOn,
  reminder,
]
