// Puts what Python has drawn into the document.
import { Idiomorph } from "idiomorph";
import { makePicturesIn } from "./art.js";
import { catchBack } from "./back.js";
import "./remote.js";
import { meaning, shielding } from "./shields.js";

export { onBack } from "./back.js";

const scratch = document.createElement("template");
let shown;

// A new scene is a new <main>, and moving the chart into one has the browser style and lay out all
// of it again. So the old <main> takes the new name, and sheds all that a new one would not keep.
function keepTheSeaInPlace(html) {
  const main = document.querySelector("main > #sea")?.parentNode;
  const scene = html.match(/<main id="([^"]*)"/)?.[1];
  if (!main || !scene || main.id === scene || !html.includes(' id="sea"')) return;
  main.id = scene;
  for (const child of main.querySelectorAll(":scope > :not([id])")) child.remove();
}

// Losing the focus in mid-patch would have the browser lay out a page that is half old, half new.
function dropFocusThatWillGo(fresh) {
  const { activeElement } = document;
  const holder = activeElement.closest("#app [id]");
  if (holder && !fresh.getElementById(holder.id)) activeElement.blur();
}

function patch(html) {
  makePicturesIn(html);
  // Given text, Idiomorph would make a whole new document each time.
  scratch.innerHTML = html;
  dropFocusThatWillGo(scratch.content);
  keepTheSeaInPlace(html);
  // Not ignoreActiveValue: it would leave a secret inside whichever button has the focus.
  Idiomorph.morph(document.getElementById("app"), scratch.content.firstChild, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) },
  });
  scratch.innerHTML = "";
}

function keepFocus() {
  const { activeElement, body } = document;
  const field = document.querySelector("[data-focus]");
  if (field) {
    // As with Tab: what is typed next replaces what the field held, and is not glued on.
    if (field !== activeElement) field.select();
    field.focus();
    if (field !== activeElement) field.scrollIntoView({ block: "nearest" }); // if half hidden
  } else if (activeElement === body || activeElement.closest("[inert]")) {
    document.querySelector("#sheet-title, main:not([inert]) h1").focus({ preventScroll: true });
    // Focus leaves a caret, and Chromium would search the page for its place in every frame.
    getSelection().removeAllRanges();
  }
}

export function show(utf8) {
  const html = new TextDecoder().decode(utf8);
  // What a field holds is not in its HTML, so a page with one is always patched.
  if (html !== shown || document.querySelector("#app :is(input, textarea)")) {
    shielding(() => {
      patch(html);
      keepFocus(); // which may scroll
    });
  } else keepFocus();
  shown = html;
  catchBack(!document.querySelector("#home:not([inert])"));
}

export function meaningOf(name) {
  const controls = document.querySelectorAll("[data-control]:not([inert] *)");
  return meaning([...controls].find((control) => control.dataset.control === name));
}

export function hideSecrets() {
  for (const secret of document.querySelectorAll(".secret")) secret.remove();
  shown = undefined;
}
