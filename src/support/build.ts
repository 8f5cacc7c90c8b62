// Tells two builds apart, which the version does not: most commits leave that as it is.

/** The hash of dist/, which scripts/bundle.ts writes in place of this text. */
export const BUILD: string = "unbundled build"
/** Holds the same hash, in dist/, for a reader that does not load that copy. */
export const BUILD_FILE = "build.txt"
