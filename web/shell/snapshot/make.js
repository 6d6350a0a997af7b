// Makes a memory snapshot in a Python of its own, which never meets a page or a player's data.
import { checksum, HEADER_BYTES } from "./header.js";
import { trampolineOf } from "./ios-guard.js";

const STACK_GUARD_BYTES = 16;

function memoryOf(pyodide) {
  const whole = pyodide.makeMemorySnapshot();
  const module = pyodide._module;
  const size = module.HEAP8.length;
  const start = whole.length - size;
  const low = whole.subarray(0, start + module._emscripten_stack_get_end() + STACK_GUARD_BYTES);
  const address = module._emscripten_stack_get_current();
  const above = new Uint32Array(whole.buffer, start + address);
  const high = above.subarray(0, above.findLastIndex((word) => word !== 0) + 1);
  return { low, high, address, size };
}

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
  const lowAt = Math.ceil((HEADER_BYTES + front.size) / 16) * 16;
  const padding = new Uint8Array(lowAt - HEADER_BYTES - front.size);
  const { low, high, address, size } = memoryOf(pyodide);
  const trampoline = trampolineOf(pyodide._module);
  const header = Int32Array.of(0, lowAt, lowAt + low.length, address, size, trampoline);
  const snapshot = await new Blob([header, front, padding, low, high]).arrayBuffer();
  new Int32Array(snapshot)[0] = checksum(snapshot);
  return snapshot;
}
