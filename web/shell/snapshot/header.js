// A snapshot is a header, the files, Pyodide's own snapshot up to the stack, and the memory above
// the stack, whose unused 10 MB are left out. The header is six 32-bit words: a checksum of all the
// rest, the offsets of the last two parts, the address of the last, the size of the memory, and the
// trampoline that ios-guard.js describes.
export const HEADER_BYTES = 24;

/** Against a worn disk, not a forger. SHA-256 would take a tenth of a warm start. */
export function checksum(buffer) {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let at = 1; at < words.length; at++) sum = (sum + words[at]) | 0;
  return sum;
}
