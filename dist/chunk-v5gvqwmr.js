// src/contracts/report.ts
import * as v from "valibot";
var count = v.number();
var name = v.string();
var tally = { calls: count, failures: count };
var QuestionEntry = v.object({
  type: v.literal("question"),
  action: v.picklist(["answered", "waiting", "deferred"]),
  at: v.number(),
  sessionId: name,
  agent: name,
  reason: v.string(),
  steps: v.array(v.object({ text: v.string(), options: v.array(v.string()), picked: v.array(v.string()) }))
});
var RepairEntry = v.object({
  type: v.literal("repair"),
  at: v.number(),
  sessionId: name,
  childId: name,
  agent: name,
  model: name,
  problem: v.string(),
  remedy: v.string()
});
var Reliability = v.object({
  name,
  ...tally,
  typicalMs: v.nullable(v.number()),
  slower: v.boolean(),
  trend: v.picklist(["up", "down", "flat"]),
  daily: v.array(v.nullable(v.number()))
});
var Overview = v.object({
  generatedAt: v.number(),
  undecided: v.array(QuestionEntry),
  decided: v.array(v.variant("type", [QuestionEntry, RepairEntry])),
  omitted: count,
  tools: v.array(Reliability),
  models: v.array(Reliability)
});
var History = v.object({ overview: v.optional(Overview), warning: v.optional(v.string()) });

export { QuestionEntry, RepairEntry, History };
