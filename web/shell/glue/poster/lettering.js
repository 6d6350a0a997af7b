// Text on a canvas. It is never cut short: it shrinks a little, and then takes more lines.
const SMALLEST = 0.72; // of the size that was asked for
const RIGHT_TO_LEFT =
  /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
// For a browser with no Segmenter: a flag, or a character with all that is joined to it.
const CHARACTER = /\p{RI}\p{RI}|.(?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

// Chinese has no spaces. A line may end after any character, but not begin with a closing mark.
const BREAK = /(?<=[\p{sc=Han}，。、！？：；）》」])(?![，。、！？：；）》」”…])/u;

/** Chinese has no italics, and a canvas would only skew the characters. */
export const suited = (font, text) =>
  /\p{sc=Han}/u.test(text) ? font.replace("italic ", "") : font;

const characters = (word) =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(word), (it) => it.segment)
    : word.match(CHARACTER);

function wrap(text, fits) {
  const lines = [""];
  const add = (gap, piece) => {
    const line = lines.pop();
    lines.push(
      ...(!line ? [piece] : fits(line + gap + piece) ? [line + gap + piece] : [line, piece]),
    );
  };
  for (const word of text.split(" ")) {
    const parts = word.split(BREAK).flatMap((run) => (fits(run) ? [run] : run.split(/(?<=-)/)));
    const pieces = parts.flatMap((part) => (fits(part) ? [part] : characters(part)));
    for (const [at, piece] of pieces.entries()) add(at ? "" : " ", piece);
  }
  return lines;
}

/**
 * A block `width` wide. `font` takes a size; `lines` is how many it may have before it shrinks.
 * Every line runs in the direction of the whole text, as in a paragraph.
 */
export function letter(pen, text, width, { font, size, color, align = "center", lines = 1 }) {
  if (!text) return { height: 0, draw() {} };
  const sized = (size) => suited(font(size), text);
  const fits = (line) => pen.measureText(line).width <= width;
  const unbroken = text.split(" ").flatMap((word) => word.split(BREAK));
  let set;
  let used = size + 1;
  do {
    pen.font = sized(--used);
    set = wrap(text, fits);
  } while (used > size * SMALLEST && (set.length > lines || !unbroken.every(fits)));
  // Stacked accents and some scripts reach beyond an ordinary line.
  let height = 0;
  const baselines = set.map((line) => {
    const reach = pen.measureText(line);
    const baseline = height + Math.max(used * 0.88, reach.actualBoundingBoxAscent);
    height = baseline + Math.max(used * 0.26, reach.actualBoundingBoxDescent);
    return baseline;
  });
  const direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  return {
    height,
    draw(x, y) {
      Object.assign(pen, { font: sized(used), fillStyle: color, textAlign: align, direction });
      const from = align === "center" ? x + width / 2 : x;
      for (const [at, line] of set.entries()) pen.fillText(line, from, y + baselines[at], width);
    },
  };
}
