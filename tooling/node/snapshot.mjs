// Usage: node snapshot.mjs SITE OUT_FILE
// The snapshot that a browser would make of a built site. Tests hand it to their pages.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeSnapshot } from "../../web/shell/snapshot/make.js";

const [site, out] = process.argv.slice(2);
const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));
const [indexURL] = inside(join(site, "pyodide"));
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const wheels = inside(join(site, "wheels"))
  .flatMap(inside)
  .map((file) => readFileSync(file));
const prepare = readFileSync("web/shell/snapshot/prepare.py", "utf8");
try {
  writeFileSync(out, new Uint8Array(await makeSnapshot(loadPyodide, indexURL, wheels, prepare)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
