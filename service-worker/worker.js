// Chooses which build to serve. The browser starts a new worker as soon as every window has closed,
// but that also happens when a phone kills the app in mid-game. So the new worker goes on serving
// the old build until the app is opened with no game under way.
import { openBuild } from "./build.js";
import { readNote, writeNote } from "./cache.js";

const EVENING_MS = 12 * 3600_000;

const ENTRIES = self.PRECACHE_ENTRIES;
const latest = openBuild(ENTRIES);
let chosen;

function serving() {
  chosen ??= readNote("serving").then(
    (entries = ENTRIES) =>
      JSON.stringify(entries) === JSON.stringify(ENTRIES) ? latest : openBuild(entries),
    () => latest,
  );
  return chosen;
}

async function openWindows() {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(registration.scope)).length;
}

async function moveOn(event) {
  chosen = Promise.resolve(latest);
  await writeNote("serving", ENTRIES).catch(console.warn);
  // A still newer worker may be filling the same cache.
  if (!registration.installing && !registration.waiting) await latest.dropOtherBuilds(event);
}

async function mayMoveOn() {
  const playedAt = (await readNote("playing")) ?? 0;
  return Date.now() - playedAt > EVENING_MS && !(await openWindows()) && latest.hasLanguages();
}

async function activate(event) {
  if ((await serving()) === latest) await moveOn(event);
  await clients.claim();
}

async function respond(event) {
  const opening = event.request.mode === "navigate";
  if (opening && (await serving()) !== latest && (await mayMoveOn())) await moveOn(event);
  return (await serving()).respond(event);
}

const requests = {
  async stow(event, reply) {
    const build = await serving();
    if (build !== latest) event.waitUntil(latest.stowLanguages(event));
    reply({ ...(await build.stow(event, reply)), behind: build !== latest, done: true });
  },

  /** Asked of a worker that is waiting its turn. */
  "stow-languages": latest.stowLanguages,

  /** Asked from the home screen or a failed start. Any other window may be in a game. */
  async "take-over"(event, reply) {
    const alone = (await openWindows()) === 1;
    if (alone) await moveOn(event);
    reply({ alone, done: true });
    if (alone) await skipWaiting();
  },
};

// An update must arrive whole. A first visit's page is waiting to start, and stows the rest later.
addEventListener("install", (event) => {
  if (registration.active) event.waitUntil(latest.install(event));
});
addEventListener("activate", (event) => event.waitUntil(activate(event)));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(respond(event));
});
addEventListener("message", (event) => {
  event.waitUntil(requests[event.data](event, (answer) => event.ports[0].postMessage(answer)));
});
