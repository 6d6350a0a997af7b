// Runs start.py through PyScript: on a snapshot, or on a new Python that micropip fills.
import * as screen from "./boot-screen.js";
import * as glue from "./glue/index.js";
import { absolute, plan } from "./plan.js";
import { restoreSnapshot } from "./snapshot/restore.js";
import { hideStackSwitching } from "./stack-switching.js";
import { acceptWasmOfAnyType } from "./wasm-type.js";

let interpreter;

/** What PyScript gets when it asks for Pyodide: the one that is already starting. */
export const startingPyodide = () => interpreter;

function startPyodide(snapshot) {
  acceptWasmOfAnyType();
  hideStackSwitching();
  const url = absolute(plan.interpreter);
  const options = { indexURL: new URL(".", url).href, stderr: console.error };
  if (snapshot) return restoreSnapshot(import(url), options, snapshot);
  return import(url).then(({ loadPyodide }) => loadPyodide(options));
}

function pythonScript(wheels) {
  const script = Object.assign(document.createElement("script"), { type: "py", src: plan.start });
  const config = {
    interpreter: import.meta.url,
    packages: wheels?.map(absolute),
    packages_cache: "never",
    index_urls: [absolute("wheels")], // micropip must never look on another origin
  };
  script.setAttribute("config", JSON.stringify(config));
  return script;
}

async function startApp(wheels) {
  document.head.append(pythonScript(wheels));
  const { hooks } = await import(absolute(plan.pyscript));
  // PyScript compiles its worker hooks with Function(), which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  await new Promise((started, failed) => {
    hooks.main.onReady.add(({ interpreter }) => {
      hooks.main.onReady.clear(); // it fires again for each further script
      screen.showStage("app");
      interpreter.registerJsModule("kraken_glue", { glue });
      interpreter.registerJsModule("kraken_loader", { started, failed });
    });
  });
}

/** `snapshot` is a promise of its bytes, or nothing for a plain start. */
export async function runPython(snapshot) {
  screen.showStage("python");
  interpreter = startPyodide(snapshot);
  await Promise.all([
    interpreter.then(() => screen.showStage("wheels")),
    startApp(snapshot ? undefined : plan.wheels),
  ]);
}
