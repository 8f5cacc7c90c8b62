// A store's report, read in this process.
import { buildReport, reportRequest } from "../../src/report/index.ts"
import { openDirectStore } from "../../src/store/index.ts"

export async function readReport(dbPath, { now = Date.now(), since = null } = {}) {
  const request = reportRequest(now, since)
  return buildReport("Sample data", [await openDirectStore(dbPath, { retentionDays: 0 }).facts(request)], request)
}
