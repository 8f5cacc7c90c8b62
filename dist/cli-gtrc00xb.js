import {
  pinFile,
  pinCheck
} from "./cli-42krkm1j.js";
import {
  isInsideOpenCode
} from "./cli-hxyz5f0m.js";
import {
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

export { awayUnavailable, AWAY_KEPT_ON, notSwitched, pinForPerson };
