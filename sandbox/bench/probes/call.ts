// The other end of `inFreshProcess`.
const [module, name, args] = process.argv.slice(2)
const result = await (await import(module!))[name!](...JSON.parse(args!))
await Bun.write(Bun.stdout, JSON.stringify(result ?? null))
// The scripted model's server would keep the process alive.
process.exit(0)
