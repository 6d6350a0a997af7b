// Makes the snapshot off the page's thread, and stores it.
import { hideStackSwitching } from "../stack-switching.js";
import { acceptWasmOfAnyType } from "../wasm-type.js";
import { adoptTraits } from "./ios-guard.js";
import { makeSnapshot } from "./make.js";
import prepare from "./prepare.py";
import * as store from "./store.js";

async function make({ id, interpreter, wheels, traits }) {
  adoptTraits(traits);
  acceptWasmOfAnyType();
  hideStackSwitching();
  const { loadPyodide } = await import(interpreter);
  const archives = await Promise.all(wheels.map(async (url) => (await fetch(url)).arrayBuffer()));
  const indexURL = new URL(".", interpreter).href;
  await store.keep(id, await makeSnapshot(loadPyodide, indexURL, archives, prepare));
}

addEventListener("message", ({ data }) =>
  make(data)
    .catch(console.warn) // the next start is a plain one, and tries again
    .finally(() => postMessage("done")),
);
