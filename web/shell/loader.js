// Starts the app: download, hand over to the service worker, then PyScript.
import * as screen from "./boot-screen.js";
import { download } from "./download.js";
import * as glue from "./glue/index.js";
import * as offline from "./offline.js";

const { plan, StartError } = screen;
const PYTHON_MS = 90_000;

const absolute = (url) => new URL(url, location.href).href;

async function fetchFiles() {
  const firstVisit = !offline.isServedFromCache();
  await download(plan.files, {
    onProgress: screen.showDownload,
    async onFile(url, bytes, type) {
      if (!firstVisit) return;
      if (url.endsWith(".wasm") && !WebAssembly.validate(bytes)) {
        throw new StartError("browser", "WebAssembly lacks features that Pyodide needs");
      }
      await offline.keep(url, bytes, type);
    },
  });
  if (firstVisit) {
    screen.showStage("stow");
    await offline.handOver();
  }
}

function pythonScript() {
  const script = Object.assign(document.createElement("script"), { type: "py", src: plan.start });
  const config = {
    interpreter: absolute(plan.interpreter),
    packages: plan.wheels.map(absolute),
    packages_cache: "never",
    index_urls: [absolute("wheels")], // micropip must never look on another origin
  };
  script.setAttribute("config", JSON.stringify(config));
  return script;
}

async function runPython() {
  screen.showStage("python");
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter") screen.showStage("wheels");
  });
  document.head.append(pythonScript());
  const { hooks } = await import(absolute(plan.pyscript));
  await new Promise((started, failed) => {
    hooks.main.onReady.add(({ interpreter }) => {
      hooks.main.onReady.clear(); // it fires again for each further script
      screen.showStage("app");
      interpreter.registerJsModule("kraken_glue", { glue });
      interpreter.registerJsModule("kraken_loader", { started, failed });
    });
  });
}

async function start() {
  if (!globalThis.WebAssembly) throw new StartError("browser", "WebAssembly is switched off");
  await fetchFiles();
  // This only reports: a slow phone that does get there still opens the app.
  const overdue = new StartError("slow", "Python has not answered");
  const watchdog = setTimeout(screen.showFailure, PYTHON_MS, overdue);
  await runPython().finally(() => clearTimeout(watchdog));
  screen.close();
  glue.device.watchCache();
}

screen.open(async () => {
  await offline.preferUpdate();
  location.reload();
});
// PyScript lets its own failures escape as unhandled rejections.
addEventListener("unhandledrejection", ({ reason }) => screen.showFailure(reason));
start().catch(screen.showFailure);
