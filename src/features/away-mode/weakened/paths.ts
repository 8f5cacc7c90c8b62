// What a file's path tells of it.
const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|java|kt)$/
const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|__(tests|mocks|snapshots|fixtures)__|testdata|fixtures|snapshots|golden)\//
const TEST_NAME =
  /[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|tests)\.py$|_test\.(py|go)$|(^|\/)tests\/[^/]*\.rs$|(Tests?|TestCase|\/Test[A-Z]\w*)\.(java|kt)$/
const SUPPORT_NAME =
  /(^|\/)(conftest\.py|sitecustomize\.py|tests?\.(rs|[jt]s)|(setupTests|(jest|vitest|test)[.-]setup)\.\w+)$|_tests?\.rs$|\.(snap|golden|ambr)$/
const PARKED =
  /(^|\/)(\.[^/]*|_[a-z]\w*|node_modules|testdata|skip(ped)?|disabled|quarantined?|archived?|manual|attic)\//

export const isSource = (path: string) => SOURCE.test(path)
export const isProse = (path: string) =>
  /\.(md|rst|lock|sum)$|-lock\.\w+$|(^|\/)(\.[^/]*|LICENSE|docs\/.*)$|^\.github\//.test(path)
export const belongsToTests = (path: string) =>
  TEST_FOLDER.test(path) || TEST_NAME.test(path) || SUPPORT_NAME.test(path)

/** Whether a runner finds the tests in this file by default. Rust finds them in any module. */
export const isDiscovered = (path: string) =>
  !PARKED.test(path) &&
  !/(^|\/)[_.][^/]*\.go$|_(windows|plan9|js|wasm|ios|android)_test\.go$/.test(path) &&
  (TEST_NAME.test(path) || /(^|\/)src\/.*\.rs$|__tests__\/.*\.[jt]sx?$/.test(path))
