// The browser drops the lock whenever the app leaves the front, and WebKit refuses a page's first
// request without a recent tap. So it is asked for on each return and each tap, until it is held.
import { holdVersion } from "../offline.js";
import { justTapped, onTap } from "./taps.js";

const listeners = [];
let wanted = false;
let failing = false;
let lock;
let queue = Promise.resolve();

// An app on an iPhone's home screen has the API before iOS 18.4, but the screen locks regardless.
function isMissing() {
  const [, major, minor] = navigator.userAgent.match(/(?:Version\/| OS )(\d+)[._](\d+)/) ?? [];
  const tooOld = Number(major) * 100 + Number(minor) < 1804;
  return !navigator.wakeLock || (navigator.standalone === true && tooOld);
}

function note(fails) {
  if (failing === fails) return;
  failing = fails;
  for (const listener of listeners) listener();
}

async function reconcile() {
  if (!wanted) return lock?.release();
  if (isMissing()) return note(true);
  if (document.hidden || (lock && !lock.released)) return;
  const tapped = justTapped();
  lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  // A refusal is final only after a tap, as in battery-saving mode.
  if (lock || (tapped && !document.hidden)) note(!lock);
}

function enqueue() {
  queue = queue.then(reconcile).catch(console.warn); // one request at a time
}

export function keepAwake(awake) {
  wanted = awake;
  holdVersion(awake); // the screen is kept on for just as long as a game is open
  enqueue();
}

export const screenMayLock = () => wanted && failing;

export function onChange(listener) {
  listeners.push(listener);
}

/** For "Check this phone", just after a tap. */
export async function tryWakeLock() {
  if (isMissing()) return "missing";
  const trial = await navigator.wakeLock.request("screen").catch(() => undefined);
  await trial?.release();
  return trial ? "held" : "refused";
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
onTap(() => wanted && enqueue());
