// Prints the milliseconds that a start takes. It imports nothing else, so that nothing is loaded beforehand.
const [what, entry, directory] = process.argv.slice(2)
const start = performance.now()
if (what === "entry") {
  const answer = async () => ({ data: true })
  process.env.XDG_DATA_HOME = process.env.XDG_CONFIG_HOME = directory
  const hooks = await (await import(entry)).default.server({ directory, client: { _client: { post: answer } } })
  if (!hooks.tool?.adaptive_trends || !hooks.config || !hooks["tool.execute.before"])
    throw new Error("A feature is off")
} else {
  await Promise.all(what.split(",").map((name) => import(name)))
}
const ms = performance.now() - start
console.log(ms)
