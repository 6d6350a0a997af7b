// The page's side of the offline cache.
import { cacheName } from "../../service-worker/cache.js";

const CLAIM_MS = 10_000;
const UPDATE_MS = 10_000;
const SILENCE_MS = 150_000;

// Missing on plain http and in some private windows.
const workers = navigator.serviceWorker;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

export const isServedFromCache = () => Boolean(workers?.controller);

/** Put a downloaded file where the worker will look, so that it is not downloaded again. */
export async function keep(url, bytes, type) {
  try {
    const cache = await caches.open(cacheName);
    await cache.put(url, new Response(bytes, { headers: { "Content-Type": type } }));
  } catch {
    // No cache, or a full one: the game still starts, and stow() reports it.
  }
}

async function activeWorker() {
  const registration = await workers.register("sw.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker did not install");
    await next(worker, "statechange");
  }
  return worker;
}

/** On a first visit, let the worker take the page before PyScript asks for the same files. */
export async function handOver() {
  await Promise.race([activeWorker().catch(console.warn), sleep(CLAIM_MS)]);
}

/** A version that cannot start may give way to a newer one, which otherwise waits its turn. */
export async function preferUpdate() {
  const update = async () => {
    const registration = await workers.getRegistration();
    await registration.update();
    if (registration.installing) await next(registration.installing, "statechange");
    if (!registration.waiting) return;
    registration.waiting.postMessage("take-over");
    await next(workers, "controllerchange");
  };
  if (isServedFromCache()) await Promise.race([update().catch(console.warn), sleep(UPDATE_MS)]);
}

/** Have the worker verify and repair its cache. Resolves to the state of the cache. */
export async function stow(onCount) {
  if (!workers) return "unsupported";
  let worker;
  try {
    worker = await activeWorker();
  } catch (error) {
    return ["SecurityError", "NotSupportedError"].includes(error.name)
      ? "unsupported"
      : "incomplete";
  }
  const { port1, port2 } = new MessageChannel();
  const verdict = new Promise((resolve) => {
    port1.onmessage = ({ data: { verified, files, done } }) => {
      onCount(verified, files);
      if (done) resolve(verified === files ? "ready" : "incomplete");
    };
  });
  worker.postMessage("stow", [port2]);
  const state = await Promise.race([verdict, sleep(SILENCE_MS)]);
  port1.close();
  return state ?? "incomplete";
}
