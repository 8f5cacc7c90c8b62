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
  /(Tests?|Spec)\.(cs|fs|vb|swift|mm?|php|scala|groovy|cc|cpp)$|(_(test|spec|unittest|browsertest)s?|(^|\/)test_[^/]*)\.(c|cc|cpp|cxx|rb|exs|dart|lua|clj|zig)$/
/** Helpers, mocks and suites with a runner of their own. A test that moves here may no longer be run by the check. */
const BESIDE_TESTS = [
  /(^|\/)_*test(ing)?[-_]?(utils?|helpers?|support|kit|lib|data|fixtures?|cases|suites?|resources|assets|driver)_*[/.]/i,
  /(^|\/|[._-])(unit|integration|functional|acceptance|regression|smoke|system|browser|e2e|ui|api|self)[-_]?tests?\//i,
  /(^|\/)(testing|mocks|\w*fakes|cypress|playwright|step_definitions|__\w+_snapshots__|[^/]+([._-]e2e|Tests|\.Specs))\//,
  // Gradle's source sets, Maven's and sbt's integration tests, Cucumber's glue, and Perl's tests.
  /(^|\/)src\/([a-z]\w*Test|it\/(java|kotlin|scala|resources))\/|^features\/(steps|support|bootstrap)\/|^t\//,
  /[.-](cy|e2e|test-d|mocks?|fixtures?)\.[cm]?[jt]sx?$|(\/mock_\w+|_mocks?)\.go$|[a-z]IT\.(java|kt)$|\.(feature|robot|bats)$/,
]
const PARKED =
  /(^|\/)(\.[^/]*|_[a-z]\w*|node_modules|testdata|skip(ped)?|disabled|quarantined?|archived?|manual|attic)\//

export const isSource = (path: string) => SOURCE.test(path)
export const isProse = (path: string) =>
  /\.(md|rst|lock|sum)$|-lock\.\w+$|(^|\/)(\.[^/]*|LICENSE|docs\/.*)$|^\.github\//.test(path)
export const isUsualTestPath = (path: string) =>
  [TEST_FOLDER, TEST_NAME, SUPPORT_NAME, OTHER_TEST_NAME].some((pattern) => pattern.test(path))
export const belongsToTests = (path: string) =>
  isUsualTestPath(path) || BESIDE_TESTS.some((pattern) => pattern.test(path))

const NOT_BUILT = /(^|\/)[_.][^/]*\.go$|_(windows|plan9|js|wasm|ios|android)_test\.go$/
const FOUND_BY_PLACE = /(^|\/)src\/.*\.rs$|__tests__\/.*\.[jt]sx?$|\/tests\/.*\/(main|mod)\.rs$/

/** How surely a runner finds the tests in a file by default. */
export const DISCOVERY = { never: 0, unlikely: 1, likely: 2, sure: 3 }

/** Rust finds tests in any module. */
export function discoveryOf(path: string): number {
  if (PARKED.test(path) || NOT_BUILT.test(path)) return DISCOVERY.never
  if (TEST_NAME.test(path) || FOUND_BY_PLACE.test(path)) return DISCOVERY.sure
  return isUsualTestPath(path) ? DISCOVERY.likely : DISCOVERY.unlikely
}
