// One build of the site: serves its files from the cache, and nothing that fails its hash.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { cacheName, integrityOf, readNote } from "./cache.js";

const REPAIR_MS = 120_000;
const JUST_SERVED_MS = 10_000;
// The first release kept no note of its language, and every phone had German in its wheel.
const FIRST_LANGUAGES = ["de"];

export function openBuild(entries) {
  const servedAt = new Map(); // by key, when a file was last found intact on its way to a page
  const verifyOnRead = {
    async cachedResponseWillBeUsed({ request, cachedResponse }) {
      servedAt.delete(request.url);
      // Workbox takes null for a miss: it fetches the file, checks it and stores it again.
      if (!(await isIntact(request.url, cachedResponse?.clone()))) return null;
      servedAt.set(request.url, performance.now());
      return cachedResponse;
    },
    // The HTTP cache may hold the same bad copy.
    requestWillFetch: ({ request }) =>
      request.cache === "no-cache" ? request : new Request(request, { cache: "reload" }),
    async handlerDidError({ request, error }) {
      // Our page is gone from both the cache and the host: open the host's newer one.
      if (request.mode === "navigate") return fetch(request);
      if (error instanceof TypeError) return undefined; // from the network, or a wrong hash
      // The file could not be stored, as on a full phone. The app still starts online.
      const integrity = precache.getIntegrityForCacheKey(precache.getCacheKeyForURL(request.url));
      return fetch(request.url, { integrity });
    },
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

  async function isStowed(url) {
    const key = precache.getCacheKeyForURL(url);
    return isIntact(key, await caches.match(key, { cacheName }));
  }

  /** The entries for every phone, and those that name a language in use on this one. */
  async function needed() {
    const inUse = (await readNote("languages").catch(console.warn)) ?? FIRST_LANGUAGES;
    return entries.filter(({ languages }) => languages?.some((it) => inUse.includes(it)) ?? true);
  }

  const neededForLanguages = async () => (await needed()).filter(({ languages }) => languages);

  async function repair(url, event, cache) {
    const cacheKey = precache.getCacheKeyForURL(url);
    const request = new Request(url, { cache, signal: AbortSignal.timeout(REPAIR_MS) });
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    await Promise.allSettled(precache.strategy.handleAll({ event, request, params }));
    return isStowed(url);
  }

  /** True only once. All that a worker reads stays in the page's memory until it is stopped. */
  function wasJustServed(url) {
    const key = precache.getCacheKeyForURL(url);
    return performance.now() - servedAt.get(key) < JUST_SERVED_MS && servedAt.delete(key);
  }

  const stowOne = async (url, event) =>
    wasJustServed(url) ||
    (await isStowed(url)) ||
    (await repair(url, event, "no-cache")) || // the HTTP cache may have it, if the host agrees
    repair(url, event, "reload");

  return {
    async install(event) {
      const part = new PrecacheController({ cacheName, plugins: [verifyOnRead] });
      part.addToCacheList(await needed());
      await part.install(event);
    },

    dropOtherBuilds: precache.activate,

    respond(event) {
      const { request } = event;
      const params = route.match({ request });
      return params ? route.handler.handle({ event, request, params }) : fetch(request);
    },

    /** Read every needed file back, fetch the bad ones again, and report the count as it rises. */
    async stow(event, report) {
      const files = await needed();
      const count = { verified: 0, files: files.length };
      await Promise.allSettled(
        files.map(async ({ url }) => {
          if (!(await stowOne(url, event))) return;
          count.verified += 1;
          report(count);
        }),
      );
      return count;
    },

    async stowLanguages(event) {
      await Promise.allSettled((await neededForLanguages()).map(({ url }) => stowOne(url, event)));
    },

    async hasLanguages() {
      const checks = (await neededForLanguages()).map(({ url }) => isStowed(url));
      return (await Promise.all(checks)).every(Boolean);
    },
  };
}
