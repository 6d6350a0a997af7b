// What the page and the worker agree on about the offline cache.

/** Each copy of the site on an origin has a cache of its own. */
export const cacheName = `kraken-table ${new URL(".", location.href).pathname}`;

/** A Subresource Integrity string, as the build writes them. */
export async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

// Notes are small JSON values that outlast both the page and the worker.
const notes = `${cacheName} notes`;

export const readNote = async (name) =>
  (await caches.match(`notes/${name}`, { cacheName: notes }))?.json().catch(() => undefined);

export const writeNote = async (name, value) =>
  (await caches.open(notes)).put(`notes/${name}`, new Response(JSON.stringify(value)));
