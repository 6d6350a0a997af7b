// Text by key in IndexedDB.
import { createStore, del, getMany, set, keys as storedKeys } from "idb-keyval";
import { withoutStill } from "./still.js";

const saves = createStore("kraken-table", "saves");
// Some browsers neither answer nor refuse.
const PATIENCE_MS = 3_000;

// IndexedDB fails by throwing, and by rejecting with a DOMException or with null. Python gets
// one kind of failure: a rejection with an Error that keeps the name.
async function attempt(request) {
  let timer;
  const silence = new Promise((_, reject) => {
    timer = setTimeout(reject, PATIENCE_MS);
  });
  try {
    return await Promise.race([request(), silence]);
  } catch (cause) {
    throw Object.assign(new Error(cause?.message), { name: cause?.name ?? "AbortError" });
  } finally {
    clearTimeout(timer);
  }
}

/** Opening takes a while, which can pass while Python starts. A refusal will come up again. */
export const openEarly = () => attempt(() => saves("readonly", () => {})).catch(() => {});

const change = (request) => withoutStill(() => attempt(request));

export const write = (key, utf8) => change(() => set(key, new TextDecoder().decode(utf8), saves));
export const remove = (key) => change(() => del(key, saves));

export const keys = () => attempt(async () => JSON.stringify(await storedKeys(saves)));
export const read = (wanted) =>
  attempt(async () => JSON.stringify(await getMany(JSON.parse(wanted), saves)));
