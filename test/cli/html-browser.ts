// The system's Chromium, for the HTML report's tests and its picture.
import { chromium } from "playwright-core"

export const CHROMIUM = Bun.which("chromium") ?? Bun.which("chromium-browser")

/** Left alone, Chromium calls its maker's servers as it starts. */
const OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]

export function launchChromium() {
  if (!CHROMIUM) throw new Error("Chromium is not on the PATH. On Debian, install it with: apt-get install chromium")
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--no-first-run", ...OFFLINE] })
}
