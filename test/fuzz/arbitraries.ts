// Hostile values, and values of any shape that one of our schemas describes.
import fc from "fast-check"

export const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u

const AWKWARD = [..."\0\x07\x1b\x7f\x9b\x9d\n\r\t\u2028\u202e\ufeff\"'\\<>[]: a推", "\ud800", "\x1b[2J", "\x1b]0;"]

/** Text that is put together from `pieces` and awkward characters. */
export const textOf = (...pieces) =>
  fc.string({ unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.constantFrom("b", ...pieces)) })

export const EXTREMES = [0, 0.5, 1, 2 ** 31, 2 ** 53, 9e18, Number.MAX_VALUE]

/** `leaves` gives the strings and numbers. Those that the schema's own checks would refuse are among them. */
export function shapedLike(schema, leaves) {
  const inner = (part) => shapedLike(part, leaves)
  switch (schema.type) {
    case "string":
    case "number":
      return leaves[schema.type]
    case "boolean":
      return fc.boolean()
    case "literal":
      return fc.constant(schema.literal)
    case "picklist":
      return fc.constantFrom(...schema.options)
    case "variant":
      return fc.oneof(...schema.options.map(inner))
    case "nullish":
    case "optional":
      return fc.option(inner(schema.wrapped), { nil: undefined })
    case "nullable":
      return fc.option(inner(schema.wrapped))
    case "array":
      return fc.array(inner(schema.item), { maxLength: 3 })
    case "record":
      return fc.dictionary(inner(schema.key), inner(schema.value), { maxKeys: 3 })
    case "object":
    case "strict_object":
      return fc.record(Object.fromEntries(Object.entries(schema.entries).map(([key, part]) => [key, inner(part)])))
    default:
      throw new Error(`No arbitrary for a schema of type ${schema.type}`)
  }
}

/** `text` with a stretch of it replaced. */
export const damaged = (text, insert = textOf()) =>
  fc
    .tuple(text, fc.nat(), fc.nat(8), insert)
    .map(
      ([whole, at, length, put]) =>
        whole.slice(0, at % (whole.length + 1)) + put + whole.slice((at % (whole.length + 1)) + length),
    )
