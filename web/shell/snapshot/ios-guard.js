// wasm-gc can crash a tab on iOS, so Pyodide keeps off it where the navigator looks like iOS.
// tooling/runtime.py checks that it still does, and that it reads just these traits.

/** An iPad calls itself a Mac and is known by its touch points, which a worker cannot see. */
export const traitsOf = ({ userAgent, platform, maxTouchPoints }) => ({
  userAgent,
  platform,
  maxTouchPoints,
});

/** For a worker, before it imports Pyodide. */
export function adoptTraits(traits) {
  for (const [name, value] of Object.entries(traits)) {
    Object.defineProperty(navigator, name, { value });
  }
}

/**
 * The wasm-gc function through which Python calls C, or 0 where it goes through JavaScript instead.
 * This is a word of memory, so a snapshot freezes the guard's verdict.
 */
export function trampolineOf(module) {
  const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return module.HEAP32[(module.__PyRuntime + offset) / 4];
}
