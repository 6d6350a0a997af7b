// Where the one snapshot is kept. `id` is {cacheName, url}, and the url names the build.
import { integrityOf } from "../../../service-worker/cache.js";

const HEADER = "Snapshot-Integrity";

export async function keep({ cacheName, url }, bytes) {
  const headers = { [HEADER]: await integrityOf(bytes) };
  await (await caches.open(cacheName)).put(url, new Response(bytes, { headers }));
}

/** The stored response, or nothing: there may be no Cache API, or it may be refused. */
export const find = async ({ cacheName, url }) =>
  globalThis.caches?.match(url, { cacheName }).catch(() => undefined);

export async function read(response) {
  const bytes = await response.arrayBuffer();
  if ((await integrityOf(bytes)) !== response.headers.get(HEADER)) {
    throw new Error("The snapshot is damaged");
  }
  return bytes;
}

/** Resolves to whether there was one, of any build. */
export const discard = async ({ cacheName }) =>
  globalThis.caches?.delete(cacheName).catch(() => false);
