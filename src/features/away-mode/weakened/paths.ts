// What a file's path tells of it.
const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|java|kt)$/
const TEST_FOLDER =
  /(^|\/)(tests?|([^/]+\.\w*)?Tests|specs?|e2e|__(tests|mocks|snapshots|fixtures)__|testdata|fixtures|snapshots|golden)\//
const TEST_NAME =
  /[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|tests)\.py$|_test\.(py|go)$|(^|\/)tests\/[^/]*\.rs$|(Tests?|TestCase|\/Test[A-Z]\w*)\.(java|kt)$/
const SUPPORT_NAME =
  /(^|\/)(conftest\.py|sitecustomize\.py|tests?\.(rs|[jt]s)|(setupTests|(jest|vitest|test)[.-]setup)\.\w+)$|_tests?\.rs$|\.(snap|golden|ambr)$/
/** In a language whose code is not read. Such a file is judged as a fixture is. */
const OTHER_TEST_NAME =
  /(Tests?|Spec)\.(cs|fs|vb|swift|mm?|php|scala|groovy|cc|cpp)$|(_(test|spec|unittest)s?|(^|\/)test_[^/]*)\.(c|cc|cpp|cxx|rb|exs|dart|lua|clj|zig)$/
const PARKED =
  /(^|\/)(\.[^/]*|_[a-z]\w*|node_modules|testdata|skip(ped)?|disabled|quarantined?|archived?|manual|attic)\//

export const isSource = (path: string) => SOURCE.test(path)
export const isProse = (path: string) =>
  /\.(md|rst|lock|sum)$|-lock\.\w+$|(^|\/)(\.[^/]*|LICENSE|docs\/.*)$|^\.github\//.test(path)
export const belongsToTests = (path: string) =>
  [TEST_FOLDER, TEST_NAME, SUPPORT_NAME, OTHER_TEST_NAME].some((pattern) => pattern.test(path))

const NOT_BUILT = /(^|\/)[_.][^/]*\.go$|_(windows|plan9|js|wasm|ios|android)_test\.go$/

/** How surely a runner finds the tests in this file by default, from 0 to 2. Rust finds them in any module. */
export function discoveryOf(path: string): number {
  if (PARKED.test(path) || NOT_BUILT.test(path)) return 0
  return TEST_NAME.test(path) || /(^|\/)src\/.*\.rs$|__tests__\/.*\.[jt]sx?$|\/tests\/.*\/(main|mod)\.rs$/.test(path)
    ? 2
    : 1
}
