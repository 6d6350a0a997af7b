// Puts what Python has drawn into the document.
import { Idiomorph } from "idiomorph";
import { makePicturesIn } from "./art.js";
import { catchBack } from "./back.js";
import { isParked, parkWhatLeaves } from "./parking.js";
import "./remote.js";
import { meaning, shielding } from "./shields.js";

export { onBack } from "./back.js";

const NEWS_MS = 20_000;

// Searches start here: the document also holds the sprite, which is many times larger.
const app = document.getElementById("app");
const scratch = document.createElement("template");
let shown;
let news;
let forgetting;

// A heading goes too, or a screen reader might not notice that the focus has come to a new one.
const OF_ONE_SCENE = ":scope > :not([id], .bar:not(:has(h1)))";

// A new scene would be a new <main>, and the browser would style and lay out the bar and the chart
// again. So the old <main> takes the new name, and sheds all that a new one would not keep.
function keepTheFrame(fresh) {
  const [main, scene] = [app, fresh].map((root) => root.querySelector("main"));
  if (!main || !scene || main.id === scene.id) return;
  const nested = main.querySelectorAll(`${OF_ONE_SCENE}:not(.actions) [id]`);
  if ([...nested].some(({ id }) => fresh.getElementById(id))) return; // Idiomorph will move those
  main.id = scene.id;
  for (const child of main.querySelectorAll(OF_ONE_SCENE)) child.remove();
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
  parkWhatLeaves(app, scratch.content);
  keepTheFrame(scratch.content);
  // Not ignoreActiveValue: it would leave a secret inside whichever button has the focus.
  Idiomorph.morph(app, scratch.content.firstChild, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
      beforeNodeRemoved: (old) => !isParked(old),
    },
  });
  scratch.innerHTML = "";
}

function tellNews() {
  if (!news) return;
  const announcer = document.getElementById("announcer");
  announcer.textContent = news;
  news = "";
  clearTimeout(forgetting);
  // Or a screen reader would come across old news on later screens.
  forgetting = setTimeout(() => announcer.replaceChildren(), NEWS_MS);
}

function keepFocus() {
  const { activeElement, body } = document;
  const field = app.querySelector("[data-focus]");
  if (field) {
    // As with Tab: what is typed next replaces what the field held, and is not glued on.
    if (field !== activeElement) field.select();
    field.focus();
    if (field !== activeElement) field.scrollIntoView({ block: "nearest" }); // if half hidden
  } else if (activeElement === body || activeElement.closest("[inert]")) {
    app.querySelector("#sheet-title, main:not([inert]) h1").focus({ preventScroll: true });
    // Focus leaves a caret, and Chromium would search the page for its place in every frame.
    getSelection().removeAllRanges();
  }
}

export function show(utf8) {
  const html = new TextDecoder().decode(utf8);
  // What a field holds is not in its HTML, so a page with one is always patched.
  if (html !== shown || app.querySelector("input, textarea")) {
    shielding(() => {
      patch(html);
      tellNews();
      keepFocus(); // which may scroll
    });
  } else {
    tellNews();
    keepFocus();
  }
  shown = html;
  catchBack(!app.querySelector("#home:not([inert])"));
}

/** With the next drawing, so that one layout does for both. */
export function announce(text) {
  news = text;
}

export const controlOf = ({ target }) => target.closest("[data-control]")?.dataset.control ?? "";

// Python is handed plain values: reading them from the event would cost it half a millisecond.
export function onTap(listener) {
  const tapped = (event) => listener(controlOf(event), event.detail > 0);
  app.addEventListener("click", tapped);
}

export function meaningOf(name) {
  const controls = app.querySelectorAll("[data-control]:not([inert] *)");
  return meaning([...controls].find((control) => control.dataset.control === name));
}

export function hideSecrets() {
  for (const secret of app.querySelectorAll(".secret")) secret.remove();
  shown = undefined;
}
