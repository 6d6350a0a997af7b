// Where it can, Pyodide runs each task on a stack of its own. Chromium's heap profiler, which is on
// in a few starts of the browser, reads past the end of such a stack and crashes the tab. Safari
// has no stack switching, so nothing here relies on it.

/** Call before Pyodide is imported. */
export function hideStackSwitching() {
  delete WebAssembly.Suspending;
}
