import {
  readSetup,
  print,
  tell,
  progress
} from "./cli-b5f3re32.js";
import {
  openDestinations
} from "./cli-vpxqq60e.js";
import {
  terminalSafe,
  describeError
} from "./cli-cf40ap1k.js";

// src/cli/commands/notify.ts
import { randomUUID } from "node:crypto";
import { basename, join } from "node:path";
async function run() {
  const { paths, loaded } = readSetup();
  const { notifications: settings } = loaded.config;
  for (const { key = "", disables, message } of loaded.problems)
    if (disables.includes("notifications") || key.startsWith("notifications."))
      tell(message);
  if (!settings.enabled)
    throw new Error("Notifications are off here, so nothing was sent. See: companion doctor");
  const { usable, problem, hideToken } = openDestinations(settings, process.env, { readErrors: true });
  if (usable.length === 0 && !problem) {
    const file = join(paths.globalConfigDir, "companion.json");
    throw new Error(`No destination is set. Set notifications.command or notifications.ntfy.url in ${file}.`);
  }
  const message = {
    id: randomUUID(),
    event: "test",
    title: `Test from ${terminalSafe(basename(paths.mainRoot))}`,
    message: "This is a test of the companion plugin's notifications.",
    sessionId: null,
    directory: paths.directory,
    priority: "high"
  };
  progress("Sending...");
  const results = await Promise.all(usable.map((destination) => attempt(destination, message)));
  progress("");
  if (problem)
    results.push({ failed: true, line: problem });
  if (results.some(({ failed }) => failed))
    process.exitCode = 1;
  await print(results.map(({ line }) => `${terminalSafe(hideToken(line))}
`));
}
async function attempt({ name, send, taps }, message) {
  const { signal } = new AbortController;
  try {
    await send(message, signal);
  } catch (error) {
    return { failed: true, line: `Could not send to ${name}: ${describeError(error)}.` };
  }
  try {
    await taps?.check(signal);
    return { failed: false, line: `Sent to ${name}.${taps ? " Answer buttons work." : ""}` };
  } catch (error) {
    return { failed: true, line: `Sent to ${name}, but answer buttons do not work: ${describeError(error)}.` };
  }
}
export {
  run
};
