// Everything that Python may call. kraken_table_web/adapters/glue.py gives it types.
import { Idiomorph } from "idiomorph";
import { plan } from "../boot-screen.js";

export { ring } from "./bell.js";
export * as checkup from "./checkup.js";
export * as device from "./device.js";
export { pickFile, saveFile } from "./files.js";
export { languages, setLanguage } from "./language.js";
export * as store from "./store.js";
export * as tabs from "./tabs.js";
export * as voice from "./voice.js";
export { keepAwake } from "./wake-lock.js";

export const loadLinking = () => import(new URL(plan.linking, location.href).href);

export function morph(html) {
  // Not ignoreActiveValue: it would leave a secret inside whichever button has the focus.
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) },
  });
}
