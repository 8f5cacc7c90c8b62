// A server on loopback whose TLS certificate nobody trusts.
import { join } from "node:path"
import { run, scratchFolder } from "./scratch.ts"

export async function wrongCertificate() {
  const folder = scratchFolder("certificate")
  const make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=hotel.invalid -keyout key.pem -out cert.pem"
  await run(make.split(" "), { cwd: folder })
  const tls = { key: Bun.file(join(folder, "key.pem")), cert: Bun.file(join(folder, "cert.pem")) }
  return Bun.serve({ hostname: "127.0.0.1", port: 0, tls, fetch: () => new Response("Log in first") })
}
