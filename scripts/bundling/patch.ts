// Edits code as text while bundling.

/** Fails the build once the code no longer holds `text`, where a plain `replaceAll` would do nothing. */
export function patched(code: string, text: string, replacement: string): string {
  if (!code.includes(text)) throw new Error(`The bundler expected to find ${text}`)
  return code.replaceAll(text, replacement)
}
