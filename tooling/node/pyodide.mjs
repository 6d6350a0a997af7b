// Usage: node pyodide.mjs PYODIDE_FOLDER WORKING_FOLDER [KEPT_FOLDER] < code.py
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [indexURL, root, kept] = process.argv.slice(2);
const code = await text(process.stdin);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
// Bytecode compiled here has line numbers but no columns, which makes it a sixth smaller.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mnt", root);
if (kept) pyodide.mountNodeFS("/kept", kept);
pyodide.FS.chdir("/mnt");
try {
  await pyodide.runPythonAsync(code);
  pyodide.runPython("import sys; sys.stdout.flush()");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
