// Text by key in IndexedDB.
import { createStore, del, getMany, promisifyRequest, keys as storedKeys } from "idb-keyval";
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

// A move is drawn only once it is stored. Left to itself, a transaction would first come back to
// the page to see whether there is more to do.
const put = (key, text) =>
  saves("readwrite", (store) => {
    store.put(text, key);
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });

export const write = (key, utf8) => change(() => put(key, new TextDecoder().decode(utf8)));
export const remove = (key) => change(() => del(key, saves));

export const keys = () => attempt(async () => JSON.stringify(await storedKeys(saves)));
export const read = (wanted) =>
  attempt(async () => JSON.stringify(await getMany(JSON.parse(wanted), saves)));
