import {
  TEXT_PREFIX
} from "./chunk-7x31bhwd.js";

// src/features/task-guard/index.ts
function startTaskGuard({ host, settings, activity }) {
  host.subagents.onEnd(async ({ parentId, childId, agent, startedAt, failure, envelope }) => {
    const transcript = await host.sessions.transcript(childId);
    const replies = transcript.filter((message) => message.role === "assistant").filter(({ at }) => at >= startedAt);
    const last = replies.at(-1);
    if (failure !== undefined || last?.ending !== "stop" || last.text.trim())
      return { kind: "keep" };
    const newest = replies.findLast(({ text }) => text.trim())?.text.trim() ?? "";
    const remedy = newest.length >= settings.minReportChars ? "recovered" : "error";
    activity.emit({ type: "repair", sessionId: parentId, childId, agent, model: last.model, problem: "empty", remedy });
    return remedy === "recovered" ? {
      kind: "report",
      text: `${TEXT_PREFIX} The subagent ended empty. This is recovered from its last text.
${envelope.quote(newest)}`
    } : { kind: "error", text: `${TEXT_PREFIX} The subagent ended without a report. Resume it with the id ${childId}.` };
  });
}
export {
  startTaskGuard
};
