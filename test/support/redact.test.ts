import { expect, test } from "bun:test"
import fc from "fast-check"
import { redact } from "../../src/support/redact.ts"
import { readLabelled } from "../labelled.ts"

/** The invented secrets are kept reversed and apart from their texts, so that no scanner takes them for real ones. */
const readTexts = (set) =>
  readLabelled(import.meta.dir, "credentials", set).map(({ text, reversedSecrets }) => {
    const secrets = reversedSecrets.map((secret) => Array.from(secret).toReversed().join(""))
    return { text: text.replace(/⟨(\d+)⟩/g, (_, index) => secrets[index]), secrets }
  })

/** How many secrets can still be read, in part or whole, and how many clean texts have lost something. */
function mistakesIn(set) {
  const texts = readTexts(set).map((each) => ({ ...each, redacted: redact(each.text) }))
  const secrets = texts.flatMap(({ secrets, redacted }) =>
    secrets.map((secret) => redacted.includes(secret.slice(0, 8)) || redacted.includes(secret.slice(-6))),
  )
  const clean = texts
    .filter(({ secrets }) => secrets.length === 0)
    .map(({ redacted }) => redacted.includes("[redacted]"))
  const share = (flags) => [flags.filter(Boolean).length, flags.length]
  return { leaked: share(secrets), touched: share(clean) }
}

test("the texts that the rules were fitted to fare no worse than they did", () => {
  expect(mistakesIn("fitted")).toEqual({ leaked: [3, 558], touched: [30, 365] })
})

test("on texts that the rules were not fitted to, they make the mistakes that the docs state", () => {
  expect(mistakesIn("held-out")).toEqual({ leaked: [1, 218], touched: [8, 110] })
})

test("redacting a stored text again changes nothing", () => {
  const once = readTexts("fitted").map(({ text }) => redact(text))
  expect(once.map((text) => redact(text))).toEqual(once)
})

const HEX = "9f86d081".repeat(8)

test.each([
  ["DB_PASSWORD_PROD=%s npm run migrate"],
  [String.raw`curl -d "{\"user\":\"ops\",\"password\":\"%s\"}" localhost`],
  ["echo '%s' | sudo -S apt-get install jq"],
  [`mysql -e "CREATE USER ops IDENTIFIED BY '%s'"`],
  ["Set `DB_PASSWORD` to `%s`?"],
  ["**Password:** `%s` is set. Rotate it?"],
  ["\x1b[1mDB_PASSWORD\x1b[0m=%s"],
  ["DB_PASS\u200bWORD=%s"],
  ["password:\t%s"],
  ["password:\r\n%s"],
  ["Log in as admin / %s"],
])("%j hides a password of any make", (text) => {
  for (const secret of [
    "Oak41!",
    "oak-tree-house",
    "OakTreeHouse",
    "oaktree41",
    "12345abc",
    "Oak41.com",
    "-oak41!",
    "/Oak41!x",
    "OAK_TREE",
    HEX,
  ])
    expect(redact(text.replace("%s", secret))).not.toContain(secret.slice(0, 5))
})

test.each(["MIT", "Apache-2.0", "GPL-3.0-or-later", "AGPLv3", "BSD-3-Clause", "MPL-2.0", "CC-BY-SA-4.0", "CC0-1.0"])(
  "the licence %s is no licence key",
  (name) => {
    expect(redact(name, "Which licence should the package use?")).toBe(name)
    for (const text of [`Set the license to "${name}"?`, `The licence is ${name}. Keep it?`])
      expect(redact(text)).toBe(text)
  },
)

test("a licence key is hidden, and so is a password that looks like a licence", () => {
  expect(redact("MIT-4F7K-9QX2", "Which licence should I enter?")).toBe("[redacted]")
  expect(redact("The password is Apache-2.0")).toBe("The password is [redacted]")
})

test("a log line keeps the hosts' ids and the names of folders", () => {
  const random = (length) => fc.stringMatching(new RegExp(`^[a-zA-Z0-9]{${length}}$`))
  fc.assert(
    fc.property(random(14), random(6), (id, folder) => {
      const session = `ses_d291462f6ffe${id}`
      const line = `/tmp/work-${folder}/project-${folder}/a.db: post /session/${session}/abort failed in ${session}`
      expect(redact(line)).toBe(line)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test.each(["Pw", "Key", "Ssh", "Pin"])("a host's id that happens to spell %s names no secret", (name) => {
  const line = `question que_2d6ebc0c3001a${name}${"X".repeat(13 - name.length)}: answered with [["Red (Recommended)", "20 26"]]`
  expect(redact(line)).toBe(line)
})

test("an escape inside a secret does not keep a piece of it readable", () => {
  expect(redact(`Use ${HEX.slice(0, 12)}\x1b[0m${HEX.slice(0, 12)}`)).toBe("Use [redacted]")
})

test("an option is judged together with its question", () => {
  expect(redact("sunshine", "Which password should the test user get?")).toBe("[redacted]")
  expect(redact("zxcvbn", "Which password library should I use?")).toBe("zxcvbn")
  expect(redact("8080", "Which port should the code listen on?")).toBe("8080")
  expect(redact("oak-tree-house (Recommended)", "Which password do I set?")).toBe("[redacted] (Recommended)")
  expect(redact("oak-tree-house (Recommended)", "Which theme do I set?")).toBe("oak-tree-house (Recommended)")
})

test("what is around a secret stays, also when a report redacts the text again", () => {
  const redacted = redact("Use postgres://app:p@ss/w0rd@db.example.com:5432/shop?")
  expect(redacted).toBe("Use postgres://app:[redacted]@db.example.com:5432/shop?")
  expect(redact(redacted)).toBe(redacted)
})

test.each([
  ["postgres://app:%s@db/shop", "%40dm1nPass"],
  ["postgres://app:%s@db/shop", "$ecr3tPass9"],
  ["postgres://me@example.com:%s@db/shop", "Hunter22"],
  ["https://%s@example.com/shop.git", "0a1b".repeat(10)],
  ["root:%s@tcp(db:3306)/shop", "hunter22"],
  ["DB_PASSWORD=%s", "(uperS3cret!"],
  ["PAYMENTS_KEY=%s", "abcd1234efgh5678"],
  ["Use %s (Recommended)", "9f86".repeat(8)],
])("%s loses %s", (text, secret) => {
  expect(redact(text.split("%s").join(secret))).toBe(text.replace("%s", "[redacted]"))
})

test.each([
  "Rename password_hash to digest?",
  "Use OAuth2 or JWT for the login?",
  "Revert a1b2c3d?",
  "Which token limit, 4096 or 8192?",
  "Move src/auth/apiKey.ts?",
  "New session - 2026-01-02T03:04:05.120Z",
  "question que_2d6ebc0c3001m7QLMM1HE60qUa in ses_d291462f6ffee1DIQdsoA7CHWV: opened",
  "/home/me/.local/share/opencode/storage/companion/my-shop-0a1b2c3d4e5f/telemetry.db is busy",
  "Fix root cause of NullPointerException in OrderService",
  "Pass props through context",
  "Rephrase the error messages shown during checkout",
  "Refactor the wallet service error handling",
  "Add password generator feature",
  "Which primary key: `id` or `uuid`?",
  "Migrate Angular17 to Angular18",
  "Fix code review comments from PR 12345",
  "Should I run `git clean -fdx` in the repo root?",
  '/root/app/.opencode/companion.json, line 2: unknown key "taskGaurd" (the nearest known key is "taskGuard").',
  '/root/app/.opencode/companion.json loosens your safety settings: awayMode.fallbackModel is "their/model-4".',
  "max_token=4096",
  "compass=north",
  "spin=fast",
  "http://localhost:3000?user=a@example.com",
])("%s stays", (text) => {
  expect(redact(text)).toBe(text)
})

test.each([
  "a",
  "password ",
  "://a:",
  "token=",
  "-----BEGIN PRIVATE KEY-----",
  "login ",
  "password is a ",
  "'",
  "phrase abc ",
  "a-",
  "1 ",
  "é",
])("a secret is found behind a long run of %j", (unit) => {
  const text = `${unit.repeat(100_000 / unit.length)}\n-----END\nhttps://me:hunter2@example.com`
  expect(redact(text)).toEndWith("https://me:[redacted]@example.com")
})

test.each(["ŞİFRENİZ", "ŞIFRENİZ", "паролҳо", "парольің"])("%s names a password", (name) => {
  expect(redact(`${name}: sunflower`)).toBe(`${name}: [redacted]`)
})
