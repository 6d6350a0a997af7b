// Makes a memory snapshot in a Python of its own, which never meets a page or a player's data.
import { checksum, HEADER_BYTES } from "./header.js";

/** Takes the wheels' bytes and prepare.py. Pyodide's snapshot has no files, so they go in front. */
export async function makeSnapshot(loadPyodide, indexURL, wheels, prepare) {
  const env = { PYTHONNODEBUGRANGES: "1" }; // line numbers without columns take less memory
  const pyodide = await loadPyodide({ indexURL, env, _makeSnapshot: true });
  wheels.forEach((wheel, number) => {
    pyodide.FS.writeFile(`/tmp/${number}.whl`, new Uint8Array(wheel));
  });
  const paths = JSON.parse(pyodide.runPython(prepare));
  const contents = paths.map((path) => pyodide.FS.readFile(path));
  const index = JSON.stringify(paths.map((path, at) => [path, contents[at].length]));
  const front = new Blob([index, "\n", ...contents]);
  // Pyodide reads its part in 32-bit words.
  const memoryAt = Math.ceil((HEADER_BYTES + front.size) / 16) * 16;
  const padding = new Uint8Array(memoryAt - HEADER_BYTES - front.size);
  const memory = new Uint32Array(pyodide.makeMemorySnapshot().buffer);
  const used = memory.subarray(0, memory.findLastIndex((word) => word !== 0) + 1);
  const header = Int32Array.of(0, memoryAt, pyodide._module.HEAP8.length);
  const snapshot = await new Blob([header, front, padding, used]).arrayBuffer();
  new Int32Array(snapshot)[0] = checksum(snapshot);
  return snapshot;
}
