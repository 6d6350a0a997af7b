// Where the one snapshot is kept. `id` is {cacheName, url}, and the url names the build.

export async function keep({ cacheName, url }, bytes) {
  await (await caches.open(cacheName)).put(url, new Response(bytes));
}

/** The stored response, or nothing: there may be no Cache API, or it may be refused. */
export const find = async ({ cacheName, url }) =>
  globalThis.caches?.match(url, { cacheName }).catch(() => undefined);

/** Resolves to whether there was one, of any build. */
export const discard = async ({ cacheName }) =>
  globalThis.caches?.delete(cacheName).catch(() => false);
