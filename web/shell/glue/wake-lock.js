// The browser drops the lock whenever the app leaves the front, so it is asked for on each return.
import { holdVersion } from "../offline.js";

let wanted = false;
let lock;
let queue = Promise.resolve();

async function reconcile() {
  if (!wanted) await lock?.release();
  else if (!document.hidden && (!lock || lock.released)) {
    lock = await navigator.wakeLock?.request("screen");
  }
}

export function keepAwake(awake) {
  wanted = awake;
  holdVersion(awake); // the screen is kept on for just as long as a game is open
  // One request at a time. A refusal, as in battery-saving mode, is no reason to stop the game.
  queue = queue.then(reconcile).catch(console.warn);
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
