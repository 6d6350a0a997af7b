// Text by key in IndexedDB.
import { createStore, del, entries, set } from "idb-keyval";

const saves = createStore("kraken-table", "saves");

// IndexedDB fails by throwing, and by rejecting with a DOMException or with null. Python gets
// one kind of failure: a rejection with an Error that keeps the name.
async function attempt(request) {
  try {
    return await request();
  } catch (cause) {
    throw Object.assign(new Error(cause?.message), { name: cause?.name ?? "AbortError" });
  }
}

export const readAll = () =>
  attempt(async () => JSON.stringify(Object.fromEntries(await entries(saves))));
export const write = (key, text) => attempt(() => set(key, text, saves));
export const remove = (key) => attempt(() => del(key, saves));
