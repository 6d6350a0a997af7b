// The app's art as images for a canvas. Each is plain SVG that needs nothing from outside: an image
// has neither the page's styles nor its fonts, and Safari loads an image within one too late.
const STYLES = `color fill opacity paint-order stroke stroke-dasharray stroke-linecap
  stroke-linejoin stroke-width`.split(/\s+/);

const parse = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** Calls `read` with an element that has the page's styles. */
function onEasel(html, read) {
  const easel = Object.assign(document.createElement("div"), { className: "poster-easel" });
  easel.innerHTML = html;
  document.body.append(easel);
  try {
    return read(easel.firstChild);
  } finally {
    easel.remove();
  }
}

export const token = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export const tintOf = (className) =>
  onEasel("<i></i>", (it) =>
    getComputedStyle(Object.assign(it, { className })).getPropertyValue("--tint").trim(),
  );

/** Copy in whatever it uses of the sprite. */
function complete(svg) {
  const defs = svg.appendChild(document.createElementNS(svg.namespaceURI, "defs"));
  const wanted = [svg.outerHTML];
  for (const markup of wanted) {
    for (const [, id] of markup.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
      if (svg.querySelector(`#${id}`)) continue;
      const part = document.getElementById(id);
      if (!part) throw new Error(`There is no drawing ${id}.`);
      // Gradients and clips stand in a group, which hands attributes down to them.
      const copy = (
        part.matches("#sprite > :not([display]) > *") ? part.parentNode : part
      ).cloneNode(true);
      wanted.push(defs.appendChild(copy).outerHTML);
    }
  }
  for (const image of svg.querySelectorAll("image")) {
    const drawing = parse(decodeURIComponent(image.getAttribute("data-href").replace(/^.*?,/, "")));
    for (const name of ["x", "y", "width", "height"]) {
      drawing.setAttribute(name, image.getAttribute(name));
    }
    image.replaceWith(drawing);
  }
}

async function toImage(svg, width, height) {
  complete(svg);
  svg.setAttribute("width", Math.ceil(width));
  svg.setAttribute("height", Math.ceil(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

/** It fills the size, and loses whatever does not fit. */
export function art(name, width, height, color) {
  const [, , across, down] = (
    document.getElementById(`art-${name}`)?.getAttribute("viewBox") ?? "0 0 1 1"
  ).split(" ");
  const svg = parse(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${across} ${down}" color="${color}"
      preserveAspectRatio="xMidYMid slice"><use href="#art-${name}"/></svg>`,
  );
  return toImage(svg, width, height);
}

/** A chart as a screen draws it. Its words come apart, in its own units, for a canvas to set. */
export async function chart(html, width) {
  const words = [];
  const svg = onEasel(html, (svg) => {
    const parts = [svg, ...svg.querySelectorAll("*")];
    for (const part of parts) {
      const style = getComputedStyle(part);
      if (part.matches("text")) {
        const [x, y] = ["x", "y"].map((name) => Number(part.getAttribute(name)));
        const color = style.fill === "currentcolor" ? style.color : style.fill;
        const font = `${style.fontStyle} ${style.fontSize} ${style.fontFamily}`;
        words.push({ text: part.textContent, x, y, color, font });
        part.remove();
        continue;
      }
      for (const name of STYLES) {
        const value = style.getPropertyValue(name);
        if (!value.startsWith("url")) part.setAttribute(name, value);
      }
    }
    return svg;
  });
  const { x, y, width: across, height: down } = svg.viewBox.baseVal;
  const image = await toImage(svg, width, (width * down) / across);
  return { image, words, x, y, across, down };
}
