// The results of the doctor's checks.

export interface Finding {
  /** Only a problem fails the command. */
  severity: "problem" | "warning"
  cause: string
  fix: string
}

export interface Section {
  title: string
  facts: string[]
  findings: Finding[]
}

export const problem = (cause: string, fix: string): Finding => ({ severity: "problem", cause, fix })
export const warning = (cause: string, fix: string): Finding => ({ severity: "warning", cause, fix })
