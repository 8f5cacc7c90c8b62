import {
  REPAIR_HINT,
  writeSwitches,
  afterSwitch,
  findSwitches,
  describeSwitches
} from "./cli-gz2j7twj.js";
import {
  readSetup
} from "./cli-c29n3yrt.js";
import {
  print,
  tell
} from "./cli-xf17dmmz.js";

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd();
var AWAY_KEPT_ON = 'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.';
var notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/cli/commands/switch.ts
async function run(name, position) {
  const setup = readSetup();
  if (position)
    save(findSwitches(setup), { name, on: position === "on" });
  const found = findSwitches(setup);
  await print(describeSwitches(found).map((line) => `${line}
`));
  if (name === "away" && found.awayProblem)
    tell(found.awayProblem);
  if (found.problem)
    throw new Error(`${found.problem} ${REPAIR_HINT}`);
}
function save({ file, stored, awayConfig, awayProblem, startsPaused }, wanted) {
  const { name, on } = wanted;
  if (name === "away" && on && awayConfig === "unavailable")
    throw new Error(awayUnavailable(awayProblem));
  if (name === "pause" && !on && stored.on !== "pause" && !startsPaused)
    return;
  const next = afterSwitch(stored, wanted, Date.now());
  const problem = next === stored ? undefined : writeSwitches(file, next);
  if (problem)
    throw new Error(notSwitched(problem));
  if (name === "away" && !on && awayConfig === "always")
    throw new Error(AWAY_KEPT_ON);
}
export {
  run
};
