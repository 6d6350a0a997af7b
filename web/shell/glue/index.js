// Everything that Python may call. kraken_table_web/adapters/glue.py gives it types.
import { Idiomorph } from "idiomorph";

export { ring } from "./bell.js";
export * as device from "./device.js";
export * as store from "./store.js";
export { keepAwake } from "./wake-lock.js";

export function morph(html) {
  const options = { morphStyle: "innerHTML", ignoreActiveValue: true };
  Idiomorph.morph(document.getElementById("app"), html, options);
}
