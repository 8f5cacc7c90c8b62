// Draws the top of the HTML report, from sample data, as docs/images/report.png.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { renderPage } from "../src/report/html/page.ts"
import { launchChromium } from "../test/cli/html-browser.ts"
import { recordSampleData } from "../test/cli/sample-data.ts"
import { readReport } from "../test/report/reading.ts"

const NOW = Date.UTC(2026, 11, 18, 8, 30)
const WIDTH = 1080

await using browser = await launchChromium()
const folder = mkdtempSync(join(tmpdir(), "companion-picture-"))
try {
  const dbPath = join(folder, "telemetry.db")
  await recordSampleData(dbPath, { now: NOW, rows: 12_000 })
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1600 }, deviceScaleFactor: 1.25 })
  await page.setContent(renderPage(await readReport(dbPath, { now: NOW })))
  const chart = (await page.locator("section", { hasText: "Open a lane" }).boundingBox())!
  await page.screenshot({
    path: join(import.meta.dir, "../docs/images/report.png"),
    clip: { x: 0, y: 0, width: WIDTH, height: chart.y + chart.height + 13 },
  })
} finally {
  rmSync(folder, { recursive: true, force: true })
}
