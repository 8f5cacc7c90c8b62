import {
  REPAIR_HINT,
  writeSwitches,
  afterSwitch,
  findSwitches,
  describeSwitches
} from "./cli-csen46cj.js";
import {
  pinFile,
  pinCheck,
  awaySummaryLines
} from "./cli-hcfd2wd1.js";
import"./cli-t0kzs3sm.js";
import {
  readSetup
} from "./cli-gch7t14d.js";
import {
  isInsideOpenCode
} from "./cli-2wyhdxxs.js";
import {
  print,
  tell
} from "./cli-4tm5rjkg.js";

// src/core/switches/messages.ts
var awayUnavailable = (problem = "") => `Away mode cannot be switched on until the config is mended and OpenCode is restarted. ${problem}`.trimEnd();
var AWAY_KEPT_ON = 'The config keeps away mode on ("awayMode": true). Pause to stop it for now, or change the config and restart OpenCode.';
var notSwitched = (problem) => `Nothing was switched: ${problem}`;

// src/cli/pin-check.ts
var REFUSAL = "the check cannot be changed from a shell that OpenCode started, since an agent may be using it. Use a terminal of your own, or /companion-away.";
var NOT_PINNED = "The check stays as it was last pinned, since OpenCode started this shell.";
function pinForPerson({ paths, loaded }, choice) {
  const isInside = isInsideOpenCode();
  if (isInside && choice === undefined)
    return void tell(NOT_PINNED);
  const problem = isInside ? REFUSAL : pinCheck(pinFile(paths), loaded.config.awayMode.check, choice);
  if (problem && choice !== undefined)
    throw new Error(notSwitched(problem));
  return problem;
}

// src/cli/commands/switch.ts
async function run(name, position, { check }) {
  const choice = check === false ? null : check?.trim();
  if (choice === "")
    throw new Error("Option '--check' is empty.");
  if (choice && position !== "on")
    throw new Error("Option '--check' goes with: companion away on");
  const setup = readSetup();
  const before = findSwitches(setup);
  const pins = name === "away" && (position === "on" || choice === null);
  if (pins && before.awayConfig === "unavailable")
    throw new Error(awayUnavailable(before.awayProblem));
  const pinProblem = pins ? pinForPerson(setup, choice) : undefined;
  if (position)
    save(before, { name, on: position === "on" });
  const found = findSwitches(setup);
  const lines = [...describeSwitches(found), ...pins ? awaySummaryLines(setup, found.away) : []];
  await print(lines.map((line) => `${line}
`));
  if (name === "away" && found.awayProblem)
    tell(found.awayProblem);
  if (found.problem)
    throw new Error(`${found.problem} ${REPAIR_HINT}`);
  if (pinProblem)
    throw new Error(pinProblem);
}
function save({ file, stored, awayConfig, startsPaused }, wanted) {
  const { name, on } = wanted;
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
