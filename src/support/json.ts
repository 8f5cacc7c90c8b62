// JSON that is safe to print.

/** `JSON.stringify` leaves these as they are, and a terminal would obey them. */
const UNESCAPED_CONTROLS = /[\u007f-\u009f\p{Bidi_Control}]/gu

export const toJson = (value: unknown, indent?: number) =>
  JSON.stringify(value, undefined, indent).replace(
    UNESCAPED_CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )
