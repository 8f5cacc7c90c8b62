import {
  REPAIR_HINT,
  writeSwitches,
  afterSwitch,
  findSwitches,
  describeSwitches
} from "./cli-k80p6pgf.js";
import {
  readSetup
} from "./cli-kzyzb9h2.js";
import"./cli-42krkm1j.js";
import"./cli-36m6mp77.js";
import"./cli-vdjsdxgg.js";
import"./cli-jsmwg419.js";
import"./cli-n7fq9802.js";
import {
  awaySummaryLines
} from "./cli-zekqa85z.js";
import {
  awayDuration
} from "./cli-3zwtk0f1.js";
import {
  awayUnavailable,
  AWAY_KEPT_ON,
  notSwitched,
  pinForPerson
} from "./cli-gtrc00xb.js";
import {
  print,
  tell
} from "./cli-4tm5rjkg.js";

// src/cli/commands/switch.ts
async function run(name, position, { check, for: duration }) {
  const choice = check === false ? null : check?.trim();
  if (choice === "")
    throw new Error("Option '--check' is empty.");
  if (choice && position !== "on")
    throw new Error("Option '--check' goes with: companion away on");
  if (duration !== undefined && position !== "on")
    throw new Error("Option '--for' goes with: companion away on");
  const forMs = awayDuration(duration);
  const setup = readSetup();
  const before = findSwitches(setup);
  if (forMs && before.awayConfig === "always")
    throw new Error(AWAY_KEPT_ON);
  const pins = name === "away" && (position === "on" || choice === null);
  if (pins && before.awayConfig === "unavailable")
    throw new Error(awayUnavailable(before.awayProblem));
  const pinProblem = pins ? pinForPerson(setup, choice) : undefined;
  if (position)
    save(before, { name, on: position === "on", forMs });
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
