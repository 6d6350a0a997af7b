// The page's side of the offline cache.
import { cacheName, readNote, writeNote } from "../../service-worker/cache.js";
import { sleep } from "./sleep.js";

const CLAIM_MS = 10_000;
const UPDATE_MS = 30_000;
const SILENCE_MS = 150_000;

// Missing on plain http and in some private windows.
const workers = navigator.serviceWorker;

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

/** Resolves to the worker's last answer, or to nothing if it falls silent. */
async function ask(worker, request, onProgress) {
  const { port1, port2 } = new MessageChannel();
  const last = new Promise((resolve) => {
    port1.onmessage = ({ data }) => (data.done ? resolve(data) : onProgress(data));
  });
  worker.postMessage(request, [port2]);
  return Promise.race([last, sleep(SILENCE_MS)]).finally(() => port1.close());
}

/** Add to the languages in use, also for an update that was fetched without them. */
async function noteLanguages(codes) {
  const noted = (await readNote("languages")) ?? [];
  const added = codes.filter((code) => !noted.includes(code));
  if (added.length) await writeNote("languages", [...noted, ...added]);
  const { installing, waiting } = await workers.getRegistration();
  (installing ?? waiting)?.postMessage("stow-languages");
}

/** Have the worker verify and repair its cache. Resolves to its count, and the cache's `state`. */
export async function stow(languages, onCount) {
  if (!workers) return { state: "unsupported" };
  try {
    const worker = await activeWorker();
    const [noting] = await Promise.allSettled([noteLanguages(languages)]); // the phone may be full
    const count = await ask(worker, "stow", onCount);
    const isWhole = noting.status === "fulfilled" && count && count.verified === count.files;
    return { ...count, state: isWhole ? "ready" : "incomplete" };
  } catch (error) {
    const refused = ["SecurityError", "NotSupportedError"].includes(error.name);
    return { state: refused ? "unsupported" : "incomplete" };
  }
}

export async function onUpdateWaiting(listener) {
  const registration = await workers?.ready;
  if (!registration) return;
  const check = async () => {
    if (registration.installing) await next(registration.installing, "statechange");
    if (registration.waiting && registration.active) listener();
  };
  registration.addEventListener("updatefound", check);
  check();
}

/** Resolves once any newer version is downloaded, or has failed to be. */
export async function lookForUpdate() {
  try {
    const registration = await workers.getRegistration();
    await registration.update();
    if (registration.installing) await next(registration.installing, "statechange");
  } catch {
    // Offline, or there is no worker.
  }
}

/** Make the next reload open the newest version. Resolves to false if another window is open. */
export async function takeUpdate() {
  const { waiting, active } = (await workers.getRegistration()) ?? {};
  if (!active) return true;
  const changed = next(workers, "controllerchange");
  const answer = await ask(waiting ?? active, "take-over");
  if (answer?.alone && waiting) await Promise.race([changed, sleep(SILENCE_MS)]);
  return Boolean(answer?.alone);
}

/** A version that cannot start may give way to a newer one, which otherwise waits its turn. */
export async function preferUpdate() {
  if (!isServedFromCache()) return;
  await Promise.race([lookForUpdate().then(takeUpdate).catch(console.warn), sleep(UPDATE_MS)]);
}

let held = false;
/** While a game is open, even a restart of the app keeps this version. */
export function holdVersion(hold) {
  if (!workers || !(hold || held)) return;
  held = hold;
  writeNote("playing", hold ? Date.now() : 0).catch(console.warn);
}
