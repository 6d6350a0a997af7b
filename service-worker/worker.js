// Serves one build from the cache, and nothing from it that fails its hash.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheName, integrityOf } from "./cache.js";

const REPAIR_MS = 120_000;

const verifyOnRead = {
  // Workbox takes null for a miss: it fetches the file, checks it and stores it again.
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    (await isIntact(request.url, cachedResponse?.clone())) ? cachedResponse : null,
  // The HTTP cache may hold the same bad copy.
  requestWillFetch: ({ request }) => new Request(request, { cache: "reload" }),
  // Our page is gone from both the cache and the host: open the host's newer one.
  handlerDidError: ({ request }) => (request.mode === "navigate" ? fetch(request) : undefined),
};

const precache = new PrecacheController({ cacheName, plugins: [verifyOnRead] });
precache.precache(self.PRECACHE_ENTRIES);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

async function isIntact(key, response) {
  try {
    const integrity = await integrityOf(await response.arrayBuffer());
    return integrity === precache.getIntegrityForCacheKey(key);
  } catch {
    return false; // absent or unreadable
  }
}

async function isStowed(key) {
  return isIntact(key, await caches.match(key, { cacheName }));
}

async function repair(url, cacheKey, event) {
  const request = new Request(url, { signal: AbortSignal.timeout(REPAIR_MS) });
  const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
  await Promise.allSettled(precache.strategy.handleAll({ event, request, params }));
}

/** Read every file back, fetch the bad ones again, and report the count as it rises. */
async function stow(event) {
  const [port] = event.ports;
  const keys = precache.getURLsToCacheKeys();
  const count = { verified: 0, files: keys.size };
  await Promise.allSettled(
    [...keys].map(async ([url, key]) => {
      if (!(await isStowed(key))) {
        await repair(url, key, event);
        if (!(await isStowed(key))) return;
      }
      count.verified += 1;
      port.postMessage(count);
    }),
  );
  port.postMessage({ ...count, done: true });
}

/** Asked by a page that failed to start. Any other window may be in the middle of a game. */
async function takeOverIfAlone() {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const ours = windows.filter(({ url }) => url.startsWith(registration.scope));
  if (ours.length === 1) await skipWaiting();
}

addEventListener("message", (event) => {
  if (event.data === "stow") event.waitUntil(stow(event));
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
});

// An update activates only once every window has closed, so this claims a first visit alone.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
