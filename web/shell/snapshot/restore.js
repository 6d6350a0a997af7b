// Reads what make.js wrote.

const NEWLINE = 10;

function restoreFiles({ FS }, bytes) {
  let at = bytes.indexOf(NEWLINE) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

/** `snapshot` is a promise of its bytes, so that reading it overlaps with loading Pyodide. */
export async function restoreSnapshot(pyodideModule, options, snapshot) {
  const runtime = import(`${options.indexURL}pyodide.asm.mjs`);
  const header = snapshot.then((buffer) => new Uint32Array(buffer, 0, 2));
  const { loadPyodide } = await pyodideModule;
  const pyodide = await loadPyodide({
    ...options,
    _loadSnapshot: header.then(({ buffer, 0: memoryAt }) => new Uint8Array(buffer, memoryAt)),
    // Pyodide restores into a memory of the initial size, which the app has outgrown.
    async createPyodideModule(settings) {
      const module = await (await runtime).default(settings);
      const [, size] = await header;
      if (size > module.HEAP8.length) module.growMemory(size);
      return module;
    },
  });
  restoreFiles(pyodide, new Uint8Array(await snapshot, 8));
  return pyodide;
}
