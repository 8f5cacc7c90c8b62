// An npm registry on loopback. It serves the packed plugin, and its runtime dependencies from node_modules.
import { join } from "node:path"
import lockfile from "../../package-lock.json"
import manifest from "../../package.json"
import { CHECKOUT } from "../support/files.ts"
import { once } from "../support/once.ts"
import { packedTarball } from "./package.ts"

/** Folders relative to the checkout; "" is the plugin. A dev dependency that leaks into `dist/` is not served. */
const FOLDERS = Object.entries(lockfile.packages).flatMap(([folder, entry]) => ("dev" in entry ? [] : [folder]))

const nameOf = (folder: string) => folder.split("node_modules/").at(-1) || manifest.name

export const registryUrl = once(() => {
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    routes: {
      "/-/:index/package.tgz": async ({ params }) => new Response(await tarball(FOLDERS[Number(params.index)]!)),
      "/:name": ({ params }) => packument(params.name),
    },
    fetch: notFound,
  })
  server.unref()
  return server.url.href
})

const notFound = () => Response.json({ error: "Not found" }, { status: 404 })

async function packument(name: string): Promise<Response> {
  const releases = await Promise.all(FOLDERS.filter((folder) => nameOf(folder) === name).map(release))
  if (releases.length === 0) return notFound()
  const versions = Object.fromEntries(releases.map((release) => [release.version, release]))
  return Response.json({ name, "dist-tags": { latest: releases[0].version }, versions })
}

async function release(folder: string) {
  const integrity = `sha512-${Bun.CryptoHasher.hash("sha512", await tarball(folder), "base64")}`
  const dist = { tarball: `${registryUrl()}-/${FOLDERS.indexOf(folder)}/package.tgz`, integrity }
  return { ...(await Bun.file(join(CHECKOUT, folder, "package.json")).json()), dist }
}

const tarball = once(async (folder: string) => {
  if (folder === "") return Bun.file(await packedTarball()).bytes()
  const cwd = join(CHECKOUT, folder)
  const files: Record<string, Uint8Array> = {}
  for await (const file of new Bun.Glob("**").scan({ cwd, dot: true })) {
    if (!file.startsWith("node_modules/")) files[`package/${file}`] = await Bun.file(join(cwd, file)).bytes()
  }
  return new Bun.Archive(files, { compress: "gzip", level: 1 }).bytes()
})
