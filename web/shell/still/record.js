// The still: the home screen as the next start will draw it, kept so that it can show at once.
import { cacheName } from "../../../service-worker/cache.js";

const KEY = `${cacheName} still`;

/** All that the home screen depends on, but the store. */
const circumstances = () =>
  [
    document.querySelector("meta[name=build]").content,
    navigator.languages,
    navigator.standalone || matchMedia("(display-mode: standalone)").matches,
  ].join(" ");

function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined; // refused, full or damaged: the loading screen will do
  }
}

/** `still` is {lang, html, sprite}. */
export const keep = (still) =>
  inStorage((it) => it.setItem(KEY, JSON.stringify({ ...still, holds: circumstances() })));

export const forget = () => inStorage((it) => it.removeItem(KEY));

export function find() {
  const still = inStorage((it) => JSON.parse(it.getItem(KEY)));
  return still?.holds === circumstances() ? still : undefined;
}

/** A tap on the still counts only for a control with the same name and all the same words. */
export const meaning = (control) =>
  JSON.stringify([
    control.dataset.control,
    control.getAttribute("aria-label"),
    control.textContent,
  ]);
