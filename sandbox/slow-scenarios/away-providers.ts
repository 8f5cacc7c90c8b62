// Each provider's failures, in its own wire format. All run side by side, since a host retries some for over a minute.
import { expect } from "bun:test"
import { begin, ourTexts } from "../away.ts"
import { expectReport } from "../command.ts"
import { type Host, httpError, onEachHost, OTHER_MODEL, provider, scratchFolder, until } from "../index.ts"
import { PROVIDERS } from "../model/providers.ts"
import { inbox, setGlobal } from "../notifications.ts"
import { OPENAI_ID, type ProviderFailure, providerFailures } from "../provider-failures.ts"
import { PATIENCE_MS } from "../support/until.ts"
import { wrongCertificate } from "../support/wrong-certificate.ts"

const HOSTS_RETRIES_MS = 95_000
const NIGHT_SECONDS = 8 * 3600
const LONGEST_SPREAD_MS = 45_000

const isLate = ({ resetsIn = 0 }: ProviderFailure) => resetsIn > NIGHT_SECONDS

function projectWithAllProviders(host: Host, settings = {}) {
  const all = [...Object.keys(PROVIDERS).map((name) => provider(name)), provider("responses", OPENAI_ID)]
  return host.project({
    v1: {
      enabled_providers: ["mock", OPENAI_ID, ...Object.keys(PROVIDERS)],
      provider: Object.assign({}, ...all.map(({ v1 }) => v1.provider)),
    },
    v2: { providers: Object.assign({}, ...all.map(({ v2 }) => v2.providers)) },
    local: { awayMode: { enabled: true, waitMs: 1, retryMs: 100, ...settings } },
  })
}

/** Fails until away mode resumes it. V2 is spared its short retries, which change nothing. */
async function play(project, [title, row]: [string, ProviderFailure]) {
  const reply = { ...row.reply, headers: { ...row.reply.headers, ...(!row.resetsIn && { "x-should-retry": "false" }) } }
  const script = (request) => (ourTexts(request).length > 0 ? "Done." : reply)
  return {
    title,
    row,
    session: await begin(project, script, { title, model: provider(row.provider, row.providerId).model }),
  }
}

const stepsOf = ({ interventions }, { id }) => interventions.filter(({ sessionId }) => sessionId === id).toReversed()
const named = (steps) => steps.map(({ action, reason }) => `${action} ${reason}`)

function expectedSteps(row: ProviderFailure, cause: string) {
  if (row.stays) return [`gave-up ${cause}`]
  if (isLate(row)) return ["gave-up late-reset"]
  return row.resetsIn ? [`planned-resume ${cause}`] : [`planned-resume ${cause}`, `resumed ${cause}`]
}

onEachHost("every provider's failure gets its true cause, and its reset time", { private: true }, async (host) => {
  const phone = inbox(scratchFolder("inbox"))
  setGlobal(host, { command: phone.command, on: ["failed"] })
  using portal = await wrongCertificate()
  const isV1 = host.generation === "v1"
  const rows = Object.entries<ProviderFailure>({
    ...providerFailures(),
    "a hotel's login page": {
      provider: "strict",
      reply: httpError(307, "Log in first", { location: portal.url.href }),
      cause: "connection",
    },
  }).filter(([, { onV1 }]) => !isV1 || onV1 !== "goes on")
  const alone = await projectWithAllProviders(host)
  const withFallback = await projectWithAllProviders(host, { fallbackModel: OTHER_MODEL })
  const played = await Promise.all(rows.map((row) => play(alone, row)))
  const moving = await Promise.all(
    rows
      .filter(([, row]) => row.stays || isLate(row))
      .map(([title, row]) => play(withFallback, [`${title}, moved`, row])),
  )

  const resumed = [...played.filter(({ row }) => !row.stays && !row.resetsIn), ...moving]
  const open = () => resumed.filter(({ session }) => !session.said.includes("Done.")).map(({ title }) => title)
  await until(
    () => open().length === 0,
    () => `a resume of ${open().join("; ")}`,
    HOSTS_RETRIES_MS + PATIENCE_MS,
  )

  const causeOf = (row: ProviderFailure) => (isV1 && row.onV1) || row.cause
  const report = await expectReport(host, alone.directory, [], (found) =>
    expect(
      // A short limit may have reset by now.
      played.map(({ title, row, session }) => [title, named(stepsOf(found, session)).slice(0, row.resetsIn ? 1 : 9)]),
    ).toEqual(played.map(({ title, row }) => [title, expectedSteps(row, causeOf(row))])),
  )
  for (const { title, row, session } of played) {
    const [{ amount }] = stepsOf(report, session)
    if (row.resetsIn)
      expect(amount, title).toBeWithin(row.resetsIn * 900, row.resetsIn * 1000 + LONGEST_SPREAD_MS + 1000)
    // The host's own wait was cut short.
    if (row.reply.headers?.["retry-after"]) expect(session.requests, title).toHaveLength(1)
    if (!row.stays && !isLate(row)) continue
    expect(
      report.sessions.find(({ id }) => id === session.id),
      title,
    ).toMatchObject({ state: "failed", cause: causeOf(row), needsYou: true })
  }
  await phone.message("asks for a wait of")

  await expectReport(host, withFallback.directory, [], (found) =>
    expect(
      moving.map(({ title, session }) => [title, named(stepsOf(found, session)), session.lastRequest.model]),
    ).toEqual(moving.map(({ title, row }) => [title, [`moved ${causeOf(row)}`], "vendor/other"])),
  )
})
