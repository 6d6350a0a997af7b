// The sprite of drawings. Each flattened one is a document of its own, which takes the browser some
// milliseconds to make, so the start does not wait for them.
const PAUSE_MS = 40;

const unmade = new Map(); // a symbol's id: its <image>

function make(id) {
  const image = unmade.get(id);
  image?.setAttribute("href", image.dataset.href);
  unmade.delete(id);
}

/** Those that the markup is about to show. */
export function makePicturesIn(html) {
  if (!unmade.size) return;
  for (const [, id] of html.matchAll(/href="#([\w-]+)"/g)) make(id);
}

export function makeOtherPictures() {
  const [id] = unmade.keys();
  if (!id) return;
  make(id);
  setTimeout(makeOtherPictures, PAUSE_MS);
}

export function hangSprite(svg) {
  document.body.insertAdjacentHTML("beforeend", svg);
  for (const image of document.querySelectorAll("#sprite image")) {
    unmade.set(image.parentNode.id, image);
  }
  makePicturesIn(document.getElementById("app").innerHTML); // Python may have drawn first
}
