// Starts the app: download, hand over to the service worker, then Python.
import * as screen from "./boot-screen.js";
import { download } from "./download.js";
import { hangSprite, makeOtherPictures } from "./glue/art.js";
import { fetchEarly } from "./glue/catalogues.js";
import * as device from "./glue/device.js";
import { loadLinking, roomLink } from "./glue/index.js";
import { renewSoon } from "./glue/still.js";
import { openEarly } from "./glue/store.js";
import * as offline from "./offline.js";
import { plan } from "./plan.js";
import { runPython } from "./python.js";
import * as snapshots from "./snapshot/index.js";
import { forget as forgetStill } from "./still/record.js";

// PyScript imports this bundle as if it were Pyodide.
export { startingPyodide as loadPyodide } from "./python.js";

const { StartError } = screen;
const PYTHON_MS = 90_000;
const SUSPICION_MS = 6_000;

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

/** Not part of the page, where it would hold up the first paint. */
async function hangArt() {
  const response = await fetch(plan.art);
  if (!response.ok) throw new StartError("missing", `${plan.art}: HTTP ${response.status}`);
  hangSprite(await response.text());
}

async function start() {
  if (!globalThis.WebAssembly) throw new StartError("browser", "WebAssembly is switched off");
  const stored = await snapshots.find();
  let suspicion;
  if (stored && offline.isServedFromCache()) {
    // The worker checks each file as it serves it. But Pyodide hangs on one that it cannot get.
    suspicion = setTimeout(() => fetchFiles().catch(screen.showFailure), SUSPICION_MS);
  } else {
    await fetchFiles();
  }
  openEarly();
  fetchEarly(screen.language);
  // While Python starts. If it fails, Python asks again and says so.
  if (roomLink.read())
    loadLinking()
      .then(({ loadSodium }) => loadSodium())
      .catch(() => {});
  // This only reports: a slow phone that does get there still opens the app.
  const overdue = new StartError("slow", "Python has not answered");
  const watchdog = setTimeout(screen.showFailure, PYTHON_MS, overdue);
  await Promise.all([runPython(stored?.arrayBuffer()), hangArt()]).finally(() => {
    clearTimeout(suspicion);
    clearTimeout(watchdog);
  });
  screen.close(stored ? "snapshot" : "plain");
  device.watchCache();
  makeOtherPictures();
  renewSoon();
}

let failed = false;
/** The snapshot may be to blame, so only a start without one is allowed to fail. */
async function fail(error) {
  if (failed || !screen.isOpen()) return;
  failed = true;
  forgetStill();
  if (!(await snapshots.discard())) return screen.showFailure(error);
  console.warn("Starting again without the snapshot:", error);
  location.reload();
}

if (!screen.isTurnedAway()) {
  screen.open(async () => {
    await Promise.all([snapshots.discard(), offline.preferUpdate()]);
    location.reload();
  });
  // PyScript lets its own failures escape as unhandled rejections.
  addEventListener("unhandledrejection", (event) => {
    if (screen.isOpen()) event.preventDefault(); // fail() logs it
    fail(event.reason);
  });
  start().catch(fail);
}
