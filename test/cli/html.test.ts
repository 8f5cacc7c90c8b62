// The HTML report as a reader gets it: from a real store, in a real browser.
import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test"
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { pathToFileURL } from "node:url"
import { renderPage } from "../../src/report/html/page.ts"
import { formatCount, formatSuccess } from "../../src/report/words.ts"
import { row, stateEvent } from "../features/adaptive-telemetry/fixtures.ts"
import { readReport } from "../report/reading.ts"
import { SLOW, tempProject } from "./fixtures.ts"
import { CHROMIUM, launchChromium } from "./html-browser.ts"
import { recordSampleData } from "./sample-data.ts"

const NOW = Date.UTC(2026, 2, 20, 8)
const NAME_FIELDS =
  /^(name|tool|model|agent|project|sessionId|childId|text|sentence|reason|code|detail|errorClass|problem|remedy|title|childTitle|child|command|directory|worktree|summary|path|rule|subject)$/

setDefaultTimeout(SLOW)

describe.skipIf(!CHROMIUM)("the HTML report in Chromium", () => {
  let folder, browser, page, incidents, month, empty

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "companion-html-"))
    browser = await launchChromium()
    page = await browser.newPage()
    page.on("request", (request) => request.isNavigationRequest() || incidents.push(request.url()))
    page.on("console", (message) => incidents.push(message.text()))
    await recordSampleData(join(folder, "month.db"), { tools: 40, rows: 6000, now: NOW })
    month = await readReport(join(folder, "month.db"), { now: NOW })
    empty = await readReport(join(folder, "none.db"), { now: NOW })
  }, SLOW)

  afterAll(async () => {
    await browser?.close()
    rmSync(folder, { recursive: true, force: true })
  }, SLOW)

  /** `incidents` gathers requests, and messages such as those about a broken policy or a bad SVG attribute. */
  async function open(report) {
    const url = pathToFileURL(join(folder, "report.html"))
    writeFileSync(url, renderPage(report))
    incidents = []
    await page.goto(url.href)
    await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)))
  }

  const section = (title) => page.locator("section", { has: page.locator("h2", { hasText: title }) })
  const overflow = () => page.$eval("html", (root) => root.scrollWidth - root.clientWidth)

  /** A short report, with `text` in every field that comes from outside. */
  const naming = (text) =>
    JSON.parse(JSON.stringify(month), (key, value) => {
      if (key === "options") return [text]
      return NAME_FIELDS.test(key) ? text : Array.isArray(value) ? value.slice(0, 5) : value
    })

  test("puts the worst news first, and asks for nothing", async () => {
    await open(month)
    expect(await page.locator("h2").allInnerTexts()).toEqual([
      "What needs you",
      "Timeline",
      "Handled for you",
      "Steps taken for you",
      "Loops",
      "What keeps failing",
      "Success over time",
      "Reliability by tool",
      "Reliability by model",
      "Which model breaks which tool",
      "Why calls failed",
      "Subagents",
      "Tokens and cost",
    ])
    expect(await section("What needs you").innerText()).toMatch(/WAITING.*--session ses_night_0.*ASKED.*FAILED.*503/s)
    expect(await section("Timeline").locator("svg.lane").count()).toBe(6)
    expect(await section("What needs you").innerText()).toMatch(/WAITING.*could lose data.*legacy_orders.*DEFERRED/s)
    expect(await section("What keeps failing").innerText()).toMatch(/edit often fails with pebble-8b.*webfetch is get/s)
    expect(await section("Handled for you").innerText()).toContain("Chose CSV (Recommended) over XML Parquet")
    expect(await section("Steps taken").innerText()).toMatch(/Upgrade the router.*Resumed it 3 times.*Left it to you/s)
    expect(await page.locator("script, link, [src], [href]").count()).toBe(0)
    expect(incidents).toEqual([])
  })

  test("gives every tool and pair its rate and sample size", async () => {
    await open(month)
    const rate = (tally) => `${formatSuccess(tally)} of ${formatCount(tally.calls)}`
    const rates = await section("Reliability by tool").locator("td:nth-child(2)").allInnerTexts()
    expect(rates).toHaveLength(40)
    expect(rates).toEqual(month.tools.map(rate))

    const pairs = month.tools.flatMap((tool) =>
      month.models.map((model) => month.matrix.find((pair) => pair.tool === tool.name && pair.model === model.name)),
    )
    expect(await section("Which model breaks").locator("td").allInnerTexts()).toEqual(pairs.map(rate))
  })

  test("does not raise the alarm over three calls", async () => {
    const matrix = month.matrix.map((pair) => ({ ...pair, attempts: 3, failedAttempts: 3 }))
    await open({ ...month, matrix })
    expect(await page.innerText("main")).not.toContain("often fails")
    expect(await page.locator("td[class^=heat]").count()).toBe(0)
  })

  test("has a policy that stops a script or an image, should one ever get in", async () => {
    await open(empty)
    const blocked = await page.evaluate(() => {
      const directives = []
      document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }))
      document.body.append(Object.assign(new Image(), { src: "missing.png" }))
      return new Promise((resolve) =>
        document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
          if (directives.push(effectiveDirective) === 2) resolve(directives)
        }),
      )
    })
    expect(blocked.toSorted()).toEqual(["img-src", "script-src-elem"])
  })

  test.each(["light", "dark"])("follows the %s scheme, and all its text has a contrast of 4.5", async (colorScheme) => {
    await open(month)
    await page.emulateMedia({ colorScheme })
    const colours = await page.$$eval("body, body :not(svg, svg *)", (elements) =>
      elements.map((element) => {
        let behind = element
        while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement
        return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor]
      }),
    )
    expect(luminance(colours[0][1]) > 0.5 ? "light" : "dark").toBe(colorScheme)
    expect(colours.filter((pair) => contrast(pair) < 4.5)).toEqual([])
  })

  test("never scrolls sideways, even with long names and many models", async () => {
    const crowded = { ...naming("w".repeat(120)), models: month.tools.slice(0, 15) }
    for (const report of [month, empty, crowded]) {
      await open(report)
      for (const width of [380, 740, 1100]) {
        await page.setViewportSize({ width, height: 800 })
        expect(await overflow()).toBe(0)
      }
    }
  })

  test.each([
    ["=cmd|x", "=cmd|x"],
    ["</script><img src=x onerror=y>", "</script><img src=x onerror=y>"],
    [`</title>"'&amp;<img src=x>`, `</title>"'&amp;<img src=x>`],
    ["\x1b[31mred\x1b[0m\u202eflag", "redflag"],
  ])("keeps the name %j as text", async (name, shown) => {
    await open(naming(name))
    expect(await page.title()).toEndWith(shown)
    expect(new Set(await page.locator(".name").allTextContents())).toEqual(new Set([shown]))
    expect(await page.locator("script, img, [onerror]").count()).toBe(0)
    expect(await page.textContent("body")).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u)
    expect(incidents).toEqual([])
  })

  test("draws no chart of a single day, and breaks the line over days without calls", async () => {
    const pieces = async (daily) => {
      await open({ ...month, daily })
      const path = await section("Success over time").locator("path").getAttribute("d")
      expect(incidents).toEqual([])
      return path.match(/M/g).length
    }
    await open({ ...month, daily: month.daily.slice(0, 1) })
    expect(await section("Success over time").count()).toBe(0)
    expect(await pieces(month.daily)).toBe(1)
    expect(await pieces(month.daily.toSpliced(10, 3))).toBe(2)
  })

  /** The page as the command writes it, with nothing unfolded. */
  async function openFrom({ companion, home }, ...args) {
    const file = join(home, "page.html")
    await companion("report", "--html", file, ...args)
    incidents = []
    await page.goto(pathToFileURL(file).href)
  }

  test("opens with one total and one whole list, for a period and for all projects, on a phone too", async () => {
    const [here, there] = [tempProject(), tempProject()]
    const [lately, earlier] = [Date.now() - 1000, Date.now() - 7_200_000]
    const title = `${"A very long title ".repeat(12)}${"w".repeat(200)}`
    await openFrom(here)
    expect(await page.innerText("h1")).toBe("0 need you · $0.00")

    here.record(...Array.from({ length: 40 }, (_, index) => stateEvent(`ses_${index}`, "failed", lately, { title })))
    here.record(stateEvent("ses_earlier", "failed", earlier), row("call", { at: lately, session: "ses_0" }))
    there.record(stateEvent("ses_there", "asked", lately))
    cpSync(dirname(there.files.database), join(dirname(dirname(here.files.database)), "there"), { recursive: true })
    for (const [args, count] of [
      [[], 41],
      [["--since", "1h"], 40],
      [["--all"], 42],
    ]) {
      await openFrom(here, ...args)
      expect(await page.innerText("h1")).toBe(`${count} need you · $0.00`)
      for (const width of [360, 1100]) {
        await page.setViewportSize({ width, height: 700 })
        expect([await overflow(), await page.locator(".needs > li:visible").count()]).toEqual([0, count])
      }
      expect(await section("Reliability by tool").isVisible()).toBe(false)
      expect(incidents).toEqual([])
    }
  })

  test("lists a session's files and check, and the keyboard opens each lane and selects each command", async () => {
    await open(month)
    const commands = await page.locator("code.command").allTextContents()
    expect(await section("Timeline").innerText()).toMatch(
      /VERIFIED.*Its check passed.*It said.*Changed 2 files.*test\/checkout.test.ts \+9 -4/s,
    )
    await page.reload()
    const selected = []
    for (let presses = 0; presses < 100 && selected.length < commands.length; presses++) {
      await page.keyboard.press("Tab")
      if (await page.locator("details:not([open]) > summary:focus").count()) await page.keyboard.press("Enter")
      else if (await page.locator("input:focus").count())
        selected.push(
          await page.evaluate(() =>
            document.activeElement.value.slice(
              document.activeElement.selectionStart,
              document.activeElement.selectionEnd,
            ),
          ),
        )
    }
    expect(selected).toEqual(commands)
    expect(await page.$eval(".lanes h3", (lane) => getComputedStyle(lane, "::before").borderLeftWidth)).toBe("7px")
  })

  test("says how to get data when there is none", async () => {
    await open(empty)
    expect(await page.innerText("main")).toMatch(/^Nothing is recorded yet\s+Run OpenCode/)
    await open({ ...empty, since: NOW - 86_400_000 })
    expect(await page.innerText("main")).toMatch(/last 24 hours.*Leave out --days/s)
  })
})

/** As WCAG 2 defines it, like `contrast`. */
function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\d+/g)
    .map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrast(colours) {
  const levels = colours.map((colour) => luminance(colour) + 0.05)
  return Math.max(...levels) / Math.min(...levels)
}
