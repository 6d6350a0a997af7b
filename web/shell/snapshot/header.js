// A snapshot begins with these 32-bit words: a checksum of all the rest, the offset of Pyodide's
// part, and the size of its memory.
export const HEADER_BYTES = 12;

/** Against a worn disk, not a forger. SHA-256 would take a tenth of a warm start. */
export function checksum(buffer) {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let at = 1; at < words.length; at++) sum = (sum + words[at]) | 0;
  return sum;
}
