// Reads what make.js wrote.
import { checksum, HEADER_BYTES } from "./header.js";
import { trampolineOf } from "./ios-guard.js";

const NEWLINE = 10;

function restoreFiles({ FS }, bytes) {
  let at = bytes.indexOf(NEWLINE) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

function unpack(buffer) {
  const [sum, lowAt, highAt, address, size, trampoline] = new Int32Array(buffer);
  if (sum !== checksum(buffer)) throw new Error("The snapshot is damaged");
  const bytes = new Uint8Array(buffer);
  return {
    buffer,
    low: bytes.subarray(lowAt, highAt),
    high: bytes.subarray(highAt),
    address,
    size,
    trampoline,
  };
}

/** `bytes` is a promise, so that reading them overlaps with loading Pyodide. */
export async function restoreSnapshot(pyodideModule, options, bytes) {
  const runtime = import(`${options.indexURL}pyodide.asm.mjs`);
  const snapshot = bytes.then(unpack);
  const { loadPyodide } = await pyodideModule;
  const pyodide = await loadPyodide({
    ...options,
    _loadSnapshot: snapshot.then(({ low }) => low),
    // Pyodide restores into a memory of the initial size, which the app has outgrown.
    async createPyodideModule(settings) {
      const module = await (await runtime).default(settings);
      const { high, address, size, trampoline } = await snapshot;
      if (trampoline && trampoline !== trampolineOf(module)) {
        throw new Error("The snapshot was made without the iOS guard");
      }
      if (size > module.HEAP8.length) module.growMemory(size);
      module.HEAPU8.set(high, address);
      return module;
    },
  });
  const { buffer } = await snapshot;
  restoreFiles(pyodide, new Uint8Array(buffer, HEADER_BYTES));
  // Pyodide holds on to its options. This empties the buffer, and so lets its memory go.
  structuredClone(buffer, { transfer: [buffer] });
  return pyodide;
}
