// src/support/random-hex.ts
var { random } = Math;
var randomHex = (digits) => Math.floor(random() * 16 ** digits).toString(16).padStart(digits, "0");

export { randomHex };
