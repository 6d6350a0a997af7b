// Each language's catalogue is a file of its own, so that a phone fetches only those that it uses.
import { download } from "../download.js";
import { plan } from "../plan.js";

const early = new Map();

async function obtain(code) {
  let packed;
  const onFile = (_url, bytes) => {
    packed = bytes;
  };
  await download([plan.catalogues[code]], { onProgress() {}, onFile }).catch(console.warn);
  return packed;
}

export const codes = () => Object.keys(plan.catalogues).join(" ");

/** While Python starts, for the language that it will most likely ask for. */
export function fetchEarly(code) {
  if (!(code in plan.catalogues)) return;
  early.set(code, obtain(code));
  early.get(code).then((packed) => packed ?? early.delete(code));
}

export function take(code) {
  const packed = early.get(code) ?? obtain(code);
  early.delete(code);
  return packed;
}
