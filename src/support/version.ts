// The package's version, which the bundler writes in.
export { version as VERSION } from "../../package.json"
