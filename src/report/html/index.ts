// The page is loaded on demand, since its chart libraries are slow to import.
import type { Report } from "../model.ts"

export const renderHtml = async (report: Report) => (await import("./page.ts")).renderPage(report)
