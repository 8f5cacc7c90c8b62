// The report as one self-contained page.
import type { Report } from "../../contracts/report.ts"
import { formatCount, formatSuccess } from "../../support/report-words.ts"
import { markup } from "./markup.ts"

export function renderHtml(report: Report): string {
  const tools = report.tools.map(
    (tool) => markup`<li>${tool.name}: ${formatSuccess(tool)} of ${formatCount(tool.calls)}</li>`,
  )
  return markup`<!doctype html><meta charset="utf-8"><h1>${report.project}</h1><ul>${tools}</ul>`.source
}
