// What keeps a player from reading or reaching something on the page as it stands.

// Nobody scrolls these: a finger is holding the secret open, and a cut list looks complete.
const UNSCROLLED = "main:has(.pad) .secret:not([data-latched]), .wind-report > ol";
const FLOATING = ".toast, .coach, .wind-takings"; // meant to lie over other things
const AXES = { X: ["left", "right"], Y: ["top", "bottom"] };

const named = (element) =>
  element.closest("[data-control]")?.dataset.control.replace(/-[a-f]*\d.*/, "") ??
  element.closest("[class]").getAttribute("class");

/** The boxes round an element that clip or frame it, innermost first. Null if it is not drawn. */
function boundsFinder() {
  const known = new Map([[null, []]]);
  function find(element) {
    const outer = bounds(element.parentElement);
    if (!outer || element.matches("svg, [inert]")) return null;
    const style = getComputedStyle(element);
    if (style.clipPath === "inset(50%)" || style.opacity === "0") return null;
    const clips = style.overflow !== "visible";
    const framed = style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px";
    if (style.display === "inline" || !(clips || framed)) return outer;
    return [{ element, style, clips, frame: element.getBoundingClientRect() }, ...outer];
  }
  const bounds = (element) =>
    known.has(element) ? known.get(element) : known.set(element, find(element)).get(element);
  return bounds;
}

const scrolls = ({ element, style }, axis) =>
  /auto|scroll/.test(style[`overflow${axis}`]) && !element.matches(UNSCROLLED);

// A name or a summary may trail off, as long as it begins.
const trails = ({ element, style, frame }) =>
  frame.width > 1.5 * Number.parseFloat(style.fontSize) &&
  (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") &&
  (element.closest("bdi, .one-line, .mate-name") || element.querySelector("bdi"));

/** Scrolling brings a line into sight. Any other overflow hides it, or spills it over a border. */
function isCut({ element, box, bounds }) {
  const slack = { X: 2, Y: box.height / 4 }; // a line's box is taller than its letters
  return Object.entries(AXES).some(([axis, [start, end]]) => {
    for (const bound of bounds) {
      const { frame } = bound;
      if (scrolls(bound, axis)) return axis === "Y" && frame.height < box.height * 0.75;
      if (Math.max(frame[start] - box[start], box[end] - frame[end]) < slack[axis]) continue;
      if (bound.clips) return !trails(bound);
      if (!isBadge(element, bound.element)) return true;
    }
    return false;
  });
}

/** What is placed by hand may straddle a border. */
function isBadge(element, outer) {
  if (element === outer) return false;
  return getComputedStyle(element).position === "absolute" || isBadge(element.parentElement, outer);
}

/** The part of a line that its letters ink, and that is not clipped away. */
function inked({ box, bounds }) {
  const { left, right, top, bottom, height } = box;
  const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  for (const { frame } of bounds.filter((bound) => bound.clips)) {
    for (const [start, end] of Object.values(AXES)) {
      ink[start] = Math.max(ink[start], frame[start]);
      ink[end] = Math.min(ink[end], frame[end]);
    }
  }
  return ink;
}

const overlap = (one, other, gap = 0) =>
  Math.min(one.right, other.right) + gap > Math.max(one.left, other.left) &&
  Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);

const blockOf = (element) =>
  getComputedStyle(element).display === "inline" ? blockOf(element.parentElement) : element;

/** Words of one paragraph may touch. Others need a gap, or they read as one word. */
const collide = (one, other) =>
  overlap(one, other, 1) && blockOf(one.element) !== blockOf(other.element);

function* linesOf(root, boundsOf) {
  const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    const bounds = text.data.trim() && boundsOf(element);
    if (!bounds || !element.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    for (const box of range.getClientRects()) yield { element, box, bounds };
  }
}

function isWithinReach(button) {
  const isHit = () => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  if (isHit()) return true;
  button.scrollIntoView({ block: "center", inline: "center" });
  return isHit();
}

globalThis.layoutFaults = () => {
  const faults = new Set();
  const root = document.querySelector(".sheet") ?? document.querySelector("#app");
  const boundsOf = boundsFinder();
  const lines = [...linesOf(root, boundsOf)];
  for (const line of lines.filter(isCut)) faults.add(`text is cut in ${named(line.element)}`);

  const inks = lines
    .filter(({ element }) => !element.closest(FLOATING))
    .map((line) => ({ ...line, ...inked(line) }))
    .filter((ink) => overlap(ink, ink));
  for (const [at, ink] of inks.entries()) {
    const other = inks.find((other, place) => place > at && collide(ink, other));
    if (other) faults.add(`${named(ink.element)} collides with ${named(other.element)}`);
  }

  for (const button of root.querySelectorAll("button")) {
    const shown = boundsOf(button) && button.checkVisibility({ visibilityProperty: true });
    if (shown && !isWithinReach(button)) faults.add(`${named(button)} cannot be reached`);
  }
  return [...faults];
};
