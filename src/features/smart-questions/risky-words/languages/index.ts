// One vocabulary for each language that has a default recommendation marker. Add neither without the other: a marker
// alone lets the timer answer questions that no net can read.
import { chinese } from "./chinese.ts"
import { english } from "./english.ts"
import { french } from "./french.ts"
import { german } from "./german.ts"
import { japanese } from "./japanese.ts"
import { korean } from "./korean.ts"
import { portuguese } from "./portuguese.ts"
import { russian } from "./russian.ts"
import { spanish } from "./spanish.ts"
import { traditionalChinese } from "./traditional-chinese.ts"
import { turkish } from "./turkish.ts"
import { vietnamese } from "./vietnamese.ts"

export const LANGUAGES = [
  chinese,
  english,
  french,
  german,
  japanese,
  korean,
  portuguese,
  russian,
  spanish,
  traditionalChinese,
  turkish,
  vietnamese,
]
