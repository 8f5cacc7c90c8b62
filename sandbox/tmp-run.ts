import "./slow-scenarios/away-failures.ts"
import "./slow-scenarios/away-limits.ts"
import "./slow-scenarios/away-prompts.ts"
import "./slow-scenarios/hangs.ts"
