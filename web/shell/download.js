// Fetches what Python needs before PyScript asks for it. Pyodide reports no progress, and hangs
// without a word on a bad file.
import { integrityOf } from "../../service-worker/cache.js";
import { StartError } from "./boot-screen.js";

const STALL_MS = 20_000;
// Browsers refuse these files under any other type.
const TYPES = { js: /(java|ecma)script/i, mjs: /(java|ecma)script/i, css: /^text\/css/i };

/** Resolves when `onFile(url, bytes, type)` has been through for every file, each one checked. */
export async function download(files, { onProgress, onFile }) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const received = new Map();
  const abort = new AbortController();
  let stall;

  function advance(file, bytes) {
    received.set(file, Math.min(bytes, file.size));
    const sum = [...received.values()].reduce((a, b) => a + b);
    onProgress(sum, total);
    clearTimeout(stall);
    if (sum < total) stall = setTimeout(() => abort.abort(), STALL_MS);
  }

  async function fetchChecked(file, cache) {
    advance(file, 0);
    const response = await fetch(file.url, { cache, signal: abort.signal });
    if (!response.ok) throw new StartError("missing", `${file.url}: HTTP ${response.status}`);
    let bytes = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        bytes += chunk.length;
        advance(file, bytes);
        stream.enqueue(chunk);
      },
    });
    const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    // Plain http has no WebCrypto, so there the size has to do.
    const intact = isSecureContext
      ? (await integrityOf(body)) === file.integrity
      : bytes === file.size;
    if (!intact) throw new StartError("damaged", `${file.url}: not the file that was built`);
    const type = response.headers.get("Content-Type");
    if (TYPES[file.url.split(".").pop()]?.test(type) === false) {
      throw new StartError("mistyped", `${file.url}: served as ${type ?? "no type"}`);
    }
    return { body, type };
  }

  async function obtain(file) {
    const { body, type } = await fetchChecked(file, "default")
      .catch(() => fetchChecked(file, "reload")) // the HTTP cache may hold a bad copy
      .catch((error) => {
        if (error instanceof StartError) throw error;
        const reason = abort.signal.aborted ? "stalled" : "unreachable";
        throw new StartError(reason, `${file.url}: ${error.message}`);
      });
    await onFile(file.url, body, type);
  }

  await Promise.all(files.map(obtain));
}
