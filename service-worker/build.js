// One build of the site: serves its files from the cache, and nothing that fails its hash.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { cacheName, integrityOf } from "./cache.js";

const REPAIR_MS = 120_000;

export function openBuild(entries) {
  const verifyOnRead = {
    // Workbox takes null for a miss: it fetches the file, checks it and stores it again.
    cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
      (await isIntact(request.url, cachedResponse?.clone())) ? cachedResponse : null,
    // The HTTP cache may hold the same bad copy.
    requestWillFetch: ({ request }) =>
      request.cache === "force-cache" ? request : new Request(request, { cache: "reload" }),
    // Our page is gone from both the cache and the host: open the host's newer one.
    handlerDidError: ({ request }) => (request.mode === "navigate" ? fetch(request) : undefined),
  };
  const precache = new PrecacheController({ cacheName, plugins: [verifyOnRead] });
  precache.addToCacheList(entries);
  const route = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] });

  async function isIntact(key, response) {
    try {
      const integrity = await integrityOf(await response.arrayBuffer());
      return integrity === precache.getIntegrityForCacheKey(key);
    } catch {
      return false; // absent or unreadable
    }
  }

  const isStowed = async (key) => isIntact(key, await caches.match(key, { cacheName }));

  async function repair(url, cacheKey, event, cache) {
    const request = new Request(url, { cache, signal: AbortSignal.timeout(REPAIR_MS) });
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    await Promise.allSettled(precache.strategy.handleAll({ event, request, params }));
    return isStowed(cacheKey);
  }

  return {
    install: precache.install,
    dropOtherBuilds: precache.activate,

    respond(event) {
      const { request } = event;
      const params = route.match({ request });
      return params ? route.handler.handle({ event, request, params }) : fetch(request);
    },

    /** Read every file back, fetch the bad ones again, and report the count as it rises. */
    async stow(event, report) {
      const keys = precache.getURLsToCacheKeys();
      const count = { verified: 0, files: keys.size };
      await Promise.allSettled(
        [...keys].map(async ([url, key]) => {
          const isThere =
            (await isStowed(key)) ||
            (await repair(url, key, event, "force-cache")) || // as the page has just loaded it
            (await repair(url, key, event, "reload"));
          if (!isThere) return;
          count.verified += 1;
          report(count);
        }),
      );
      return count;
    },
  };
}
