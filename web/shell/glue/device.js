// How far this phone is from playing offline: the fields of OfflineStatus.
import * as cache from "../cache-watch.js";

export { keepLanguage, stow, takeUpdate } from "../cache-watch.js";

const standalone = matchMedia("(display-mode: standalone)");
const listeners = [];
let installPrompt;

const state = {
  cache: "checking",
  files_verified: 0,
  files: 0,
  persistent: false,
  installed: standalone.matches || navigator.standalone === true,
  can_prompt: false,
  system: system(),
};

function system() {
  const { userAgent, maxTouchPoints } = navigator;
  if (/Android/.test(userAgent)) return "android";
  // An iPad calls itself a Macintosh.
  return /iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0 ? "ios" : "other";
}

let pending = false;
function update(changes) {
  if (Object.entries(changes).every(([field, value]) => state[field] === value)) return;
  Object.assign(state, changes);
  // Files are verified in bursts, and each call back redraws a screen.
  if (pending) return;
  pending = true;
  setTimeout(() => {
    pending = false;
    for (const listener of listeners) listener();
  }, 50);
}

export const offline_status = () => JSON.stringify(state);

export function onChange(listener) {
  listeners.push(listener);
}

export const watchCache = () => cache.watch(update);

export function install() {
  installPrompt?.prompt();
  installPrompt = undefined; // a prompt can be shown only once
  update({ can_prompt: false });
}

export async function keepStorage() {
  update({ persistent: Boolean(await navigator.storage?.persist?.().catch(console.warn)) });
}

navigator.storage?.persisted?.().then((persistent) => update({ persistent }), console.warn);
standalone.addEventListener("change", ({ matches }) => update({ installed: matches }));
addEventListener("appinstalled", () => update({ installed: true, can_prompt: false }));
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  update({ can_prompt: true });
});
