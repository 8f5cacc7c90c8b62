// Tests that live inside a product file.
/** Parts a file into its product code and its tests: Rust's test modules, and doctests as assertions. */
export function splitEmbedded(path: string, text: string): { product: string; tests: string } {
  const rust = path.endsWith(".rs")
  if (rust ? !/test|```/.test(text) : !path.endsWith(".py") || !text.includes(">>>"))
    return { product: text, tests: "" }
  const product: string[] = []
  const tests: string[] = []
  let closing: string | undefined
  let fence: "runs" | "idle" | undefined
  const lines = text.split(/\r?\n/)
  for (const [at, line] of lines.entries()) {
    const code = line.trim()
    if (!rust) {
      const result = /^(>>>|"""|'''|$)/.test(lines[at + 1]?.trim() ?? "") ? "" : lines[at + 1]?.trim()
      if (code.startsWith(">>>") && result && !code.includes("+SKIP"))
        tests.push(`assert ${code.slice(3)} == ${result}`)
      product.push(line)
    } else if (closing !== undefined) {
      tests.push(line)
      if (line === closing) closing = undefined
    } else if (/^(pub )?mod (\w+_)?tests?\b|^#\[(\w+::)?test\b/.test(code)) {
      const attributes: string[] = []
      while (product.at(-1)?.trim().startsWith("#[")) attributes.push(product.pop() ?? "")
      tests.push(attributes.join("\n"), line)
      if (!/[;}]$/.test(code)) closing = `${line.slice(0, line.indexOf(code))}}`
    } else if (/^\/\/[/!] *```/.test(code))
      fence = fence ? undefined : /ignore|no_run|text|compile_fail/.test(code) ? "idle" : "runs"
    else if (fence === "runs") tests.push(code.slice(3).trim())
    else product.push(line)
  }
  return { product: product.join("\n"), tests: tests.join("\n") }
}
