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

// A new scene is a new <main>, and moving the chart into one has the browser style and lay out all
// of it again. So the old <main> takes the new name, and sheds all that a new one would not keep.
function keepTheSeaInPlace(html) {
  const main = document.querySelector("main:has(> #sea)");
  const scene = html.match(/<main id="([^"]*)"/)?.[1];
  if (!main || !scene || main.id === scene || !html.includes(' id="sea"')) return;
  main.id = scene;
  for (const child of main.querySelectorAll(":scope > :not([id])")) child.remove();
}

export function morph(html) {
  keepTheSeaInPlace(html);
  // Not ignoreActiveValue: it would leave a secret inside whichever button has the focus.
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) },
  });
}
