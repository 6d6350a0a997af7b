// One tab plays: the one that holds this lock.
import { inTab } from "./tab-storage.js";

const NAME = "kraken-table/playing";
let standing; // ends this tab's place in the queue

function request(options, granted) {
  return navigator.locks
    .request(NAME, options, (lock) => {
      granted(Boolean(lock));
      return lock && new Promise(() => {});
    })
    .catch(({ name }) => {
      // With site data blocked there are no locks, and no saves for two tabs to fight over.
      if (name !== "AbortError") granted(true);
      // Another tab took over. Starting afresh ends every link, timer and write of this one.
      else if (!options.signal?.aborted) location.reload();
    });
}

// Plain http has no locks. There the newest tab plays, and tells the other to start afresh and wait.
function displace() {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage("mine");
  channel.onmessage = () => {
    if (inTab((tab) => tab.setItem(NAME, "displaced") ?? true)) location.reload();
  };
}

export async function isAnotherPlaying() {
  const { held } = await navigator.locks.query();
  return held.some(({ name }) => name === NAME);
}

export async function claim() {
  if (navigator.locks) return new Promise((resolve) => request({ ifAvailable: true }, resolve));
  const displaced = inTab((tab) => tab.getItem(NAME));
  inTab((tab) => tab.removeItem(NAME));
  if (!displaced) displace();
  return !displaced;
}

export function queue(granted) {
  standing = { granted, place: new AbortController() };
  if (navigator.locks) request({ signal: standing.place.signal }, () => granted());
}

export function takeOver() {
  standing.place.abort();
  if (navigator.locks) return request({ steal: true }, () => standing.granted());
  displace();
  standing.granted();
}
