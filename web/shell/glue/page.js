// Puts what Python has drawn into the document.
import { Idiomorph } from "idiomorph";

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

function patch(html) {
  keepTheSeaInPlace(html);
  // Given text, Idiomorph would make a whole new document each time.
  scratch.innerHTML = html;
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
  if (field) field.focus();
  else if (activeElement === body || activeElement.closest("[inert]")) {
    document.querySelector("#sheet-title, main:not([inert]) h1").focus({ preventScroll: true });
    // Focus leaves a caret, and Chromium would search the page for its place in every frame.
    getSelection().removeAllRanges();
  }
}

export function show(utf8) {
  const html = new TextDecoder().decode(utf8);
  // What a field holds is not in its HTML, so a page with one is always patched.
  if (html !== shown || document.querySelector("#app :is(input, textarea)")) patch(html);
  shown = html;
  keepFocus();
  // One spare entry catches the back gesture. It holds nothing, and the address never changes.
  if (!history.state && !document.querySelector("#home:not([inert])")) {
    history.pushState("aboard", "");
  }
}

export function hideSecrets() {
  for (const secret of document.querySelectorAll(".secret")) secret.remove();
  shown = undefined;
}
