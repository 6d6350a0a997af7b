// The running app's side of the still: it takes over from one, and keeps the next.
import { forget, keep, meaning } from "../still/record.js";
import { spriteFor } from "./art.js";

const SETTLE_MS = 300;

const root = document.documentElement;
let draw;
let settling;
let changes = 0; // to the store, under way
let last = {};

/** Once the app has drawn. adapters/glue.py says what it gives. */
export function takeOver() {
  const { tapped, pressed, pointer } = root.dataset;
  root.dataset.still = "over";
  for (const name of ["tapped", "pressed", "pointer"]) delete root.dataset[name];
  const meant = tapped ?? pressed;
  const home = document.querySelector("main#home:not([inert])");
  if (!meant || !home) return "null";
  const control = [...home.querySelectorAll("[data-control]")].find((it) => meaning(it) === meant);
  return JSON.stringify([control?.dataset.control, tapped ? null : Number(pointer)]);
}

function renew() {
  const html = !changes && draw();
  if (!html) return forget();
  if (html !== last.html) last = { html, sprite: spriteFor(html) };
  keep({ ...last, lang: root.lang });
}

/** `drawStill` gives the next start's home screen, or "" if that start will go elsewhere. */
export function drawWith(drawStill) {
  draw = drawStill;
}

export function renewSoon() {
  clearTimeout(settling);
  if (draw) settling = setTimeout(renew, SETTLE_MS);
}

/** There is no still while the store changes, so that one shows only what is stored. */
export function withoutStill(change) {
  changes += 1;
  forget();
  return change().finally(() => {
    changes -= 1;
    renewSoon();
  });
}
