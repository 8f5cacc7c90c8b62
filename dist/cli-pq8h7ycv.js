import {
  formatCount,
  counted
} from "./cli-3v2h6w9a.js";
import {
  quoteForShell
} from "./cli-4tm5rjkg.js";

// src/report/work-words.ts
var summaryOf = ({ summary, reason }) => reason.includes("It said: ") || reason.includes(summary) ? "" : summary;
var describeLines = ({ added, removed }) => `+${formatCount(added)} -${formatCount(removed)}`;
var describeFilesDoubt = (doubt) => ({
  overlap: "Another session worked in this folder at the same time, so some of these changes may be its.",
  "late-start": "Its work began before away mode did, so some of these changes may be older than the session.",
  restart: "Its host stopped during its work, so these take in whatever anyone changed before the restart."
})[doubt];
function countFiles({ files, omittedFiles, filesDoubt }) {
  const count = counted(files.length + omittedFiles, "file");
  return filesDoubt ? `${count} changed in its folder` : `Changed ${count}`;
}
var diffCommand = (id) => `companion diff ${quoteForShell(id)}`;
var nameRefusal = (permission, subject) => permission + (subject ? `: ${subject}` : "");
var RULE_ADVICE = "To allow every call like it, until you take that back, merge this into opencode.json:";

export { summaryOf, describeLines, describeFilesDoubt, countFiles, diffCommand, nameRefusal, RULE_ADVICE };
