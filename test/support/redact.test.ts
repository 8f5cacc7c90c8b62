import { expect, test } from "bun:test"
import { redact } from "../../src/support/redact.ts"
import { counts, mistakes, readLabelled } from "../labelled.ts"

/** The invented secrets are kept reversed and apart from their texts, so that no scanner takes them for real ones. */
const readTexts = (set) =>
  readLabelled(import.meta.dir, "credentials", set).map(({ text, reversedSecrets }) => {
    const secrets = reversedSecrets.map((secret) => Array.from(secret).toReversed().join(""))
    return { text: text.replace(/⟨(\d)⟩/g, (_, index) => secrets[index]), secrets }
  })

function isRedacted({ text, secrets }) {
  const redacted = redact(text)
  const isGone = (secret) => !redacted.includes(secret.slice(0, 8)) && !redacted.includes(secret.slice(-6))
  return redacted !== text && secrets.every(isGone)
}

const judge = (set) => mistakes(readTexts(set), ({ secrets }) => secrets.length > 0, isRedacted)

test("credentials are taken out, and a text without any stays as it is", () => {
  expect(judge("fitted")).toEqual({ missed: [], caught: [] })
})

test("on texts that the rules were not fitted to, they make the mistakes that the docs state", () => {
  expect(counts(judge("held-out"))).toEqual({ missed: 4, caught: 0 })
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

test.each(["max_token=4096", "compass=north", "spin=fast", "http://localhost:3000?user=a@example.com"])(
  "%s stays",
  (text) => {
    expect(redact(text)).toBe(text)
  },
)

test.each(["a", "password ", "://a:", "token=", "-----BEGIN PRIVATE KEY-----", "login "])(
  "a secret is found behind a long run of %j",
  (unit) => {
    const text = `${unit.repeat(100_000 / unit.length)}\n-----END\nhttps://me:hunter2@example.com`
    expect(redact(text)).toEndWith("https://me:[redacted]@example.com")
  },
)
