// The page's side of the memory snapshot, which spares later starts all of Python's imports.
import { cacheName } from "../../../service-worker/cache.js";
import { absolute, plan } from "../plan.js";
import { traitsOf } from "./ios-guard.js";
import * as store from "./store.js";

const id = { cacheName: `${cacheName} snapshot`, url: absolute(`snapshot/${plan.build}`) };
// Several times its size, because saved games must never go short of room for its sake.
const ROOM_NEEDED = 150e6;
const GIVE_UP_MS = 180_000;

export const find = () => store.find(id);
export const discard = () => store.discard(id);

async function make() {
  if (await find()) return;
  await discard(); // an older build's
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_NEEDED) return;
  const worker = new Worker(plan.snapshotter, { type: "module" });
  const wheels = plan.wheels.map(absolute);
  const traits = traitsOf(navigator);
  worker.postMessage({ id, wheels, traits, interpreter: absolute(plan.interpreter) });
  await new Promise((done) => {
    worker.onmessage = worker.onerror = done;
    setTimeout(done, GIVE_UP_MS);
  });
  worker.terminate();
}

let tried = false;
/** One try for each time that the app is opened. */
export function makeIfMissing() {
  if (!tried) make().catch(console.warn);
  tried = true;
}
