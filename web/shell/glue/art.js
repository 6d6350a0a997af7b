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

/** As much of the sprite as the markup uses. */
export function spriteFor(html) {
  const parts = new Set();
  const wanted = [html];
  for (const markup of wanted) {
    makePicturesIn(markup);
    for (const [, id] of markup.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
      const part = document.getElementById(id)?.closest("#sprite > g, symbol");
      if (part && !parts.has(part)) wanted.push(part.outerHTML);
      if (part) parts.add(part);
    }
  }
  const whole = document.getElementById("sprite");
  const [sprite, symbols] = [whole.cloneNode(), whole.firstChild.cloneNode()];
  sprite.append(symbols);
  for (const part of parts) (part.matches("g") ? sprite : symbols).append(part.cloneNode(true));
  return sprite.outerHTML.replace(/ data-href="[^"]*"/g, "");
}

export function hangSprite(svg) {
  document.getElementById("sprite")?.remove(); // the still's
  document.body.insertAdjacentHTML("beforeend", svg);
  for (const image of document.querySelectorAll("#sprite image")) {
    unmade.set(image.parentNode.id, image);
  }
  makePicturesIn(document.getElementById("app").innerHTML); // Python may have drawn first
}
