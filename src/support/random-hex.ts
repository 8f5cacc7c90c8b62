// For file names and ids, without the time that loading `node:crypto` takes.

// Taken at once, since other code in the process may replace it with one that repeats.
const { random } = Math

/** Up to 12 digits. Unlikely to repeat, but no secret. */
export const randomHex = (digits: number) =>
  Math.floor(random() * 16 ** digits)
    .toString(16)
    .padStart(digits, "0")
