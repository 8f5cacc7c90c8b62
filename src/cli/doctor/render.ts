// Lays out the doctor's output for a terminal: problems first, then warnings, then the sections.
import { counted } from "../../report/index.ts"
import { terminalSafe } from "../../support/text.ts"
import type { Finding, Section } from "./finding.ts"

const STYLES = { problem: 31, warning: 33, well: 32, title: 1 }
const LABELS = { problem: "Problem:", warning: "Warning:" }

export function render(findings: Finding[], sections: Section[], color: boolean): string {
  const styled = (style: keyof typeof STYLES, text: string) => (color ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text)
  const all = (severity: Finding["severity"]) => findings.filter((finding) => finding.severity === severity)
  const problems = all("problem")
  const blocks = [
    problems.length > 0 ? styled("problem", `${counted(problems.length, "problem")}.`) : styled("well", "No problems."),
    ...[...problems, ...all("warning")].map(
      ({ severity, cause, fix }) =>
        `${styled(severity, LABELS[severity])} ${terminalSafe(cause)}\n    Fix: ${terminalSafe(fix)}`,
    ),
    ...sections.map(({ title, facts }) =>
      [styled("title", title), ...facts.map((fact) => `  ${terminalSafe(fact)}`.trimEnd())].join("\n"),
    ),
  ]
  return `${blocks.join("\n\n")}\n`
}
