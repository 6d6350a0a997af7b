// Pinch or double-tap Kraken Wind's chart to zoom it, and drag to pan. Python knows nothing of it:
// the view is kept on the root element, where no drawing reaches, and wind-zoom.css applies it.

const MOST = 3;
const DOUBLE_TAP_SCALE = 2;
const LEAST = 1.1; // a pinch that ends below this lets go altogether
const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_PX = 28;
const DRAG_PX = 8;
const SETTLE_MS = 400; // while the tiles move, a tap would land on one that was not meant
const WHOLE = { scale: 1, x: 0, y: 0 }; // x and y are fractions of the chart, from its centre

const root = document.documentElement;
const fingers = new Map();
let view = WHOLE;
let grip; // the view and the fingers, when their number last changed
let dragged = false;
let lastTap;
let deafUntil = 0;

const findSea = () => document.querySelector("main:not([inert]) > .wind-zooms");
const transform = ({ scale, x, y }) => `translate(${x * 100}%, ${y * 100}%) scale(${scale})`;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function place(sea, { clientX, clientY }) {
  const { left, top, width, height } = sea.getBoundingClientRect();
  return { x: (clientX - left) / width - 0.5, y: (clientY - top) / height - 0.5 };
}

// What lay at `from` in the view `before` now lies at `to`, as far as the chart's edges allow.
function moved(before, from, to, scale) {
  const edge = (scale - 1) / 2;
  const shift = (axis) => to[axis] - ((from[axis] - before[axis]) * scale) / before.scale;
  return { scale, x: clamp(shift("x"), -edge, edge), y: clamp(shift("y"), -edge, edge) };
}

function keep(next) {
  view = next.scale < LEAST ? WHOLE : next;
  root.toggleAttribute("data-wind-zoomed", view !== WHOLE);
  root.style.setProperty("--wind-view", transform(view));
  document.querySelector(".wind-zooms > .wind-board")?.removeAttribute("style");
}

function hand() {
  const [one, other = one] = fingers.values();
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    span: apart(one, other),
  };
}

const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

// A shield stops taps, and a pinch may begin on one.
function isOnChart(sea, event) {
  if (!event.target.matches(".shield")) return sea.firstChild.contains(event.target);
  const { x, y } = place(sea, event);
  return Math.max(Math.abs(x), Math.abs(y)) < 0.5;
}

function pressed(event) {
  if (event.isPrimary) fingers.clear(); // in case a lift was missed
  if (!fingers.size) dragged = false;
  const sea = findSea();
  if (!sea && view !== WHOLE && !document.querySelector(".wind-zooms")) keep(WHOLE);
  if (!sea || event.button || !isOnChart(sea, event)) return;
  fingers.set(event.pointerId, event);
  dragged ||= fingers.size > 1;
  grip = { view, ...hand() };
  sea.addEventListener("touchmove", claim, { passive: false });
}

// Or Chromium ends a quick drag in an unseen fling, and spends the next tap on stopping it.
function claim(event) {
  if (dragged && event.cancelable) event.preventDefault();
}

function dragging(event) {
  const sea = fingers.has(event.pointerId) && findSea();
  if (!sea) return;
  fingers.set(event.pointerId, event);
  const now = hand();
  dragged ||= view !== WHOLE && apart(now, grip) > DRAG_PX;
  if (!dragged) return;
  const scale = clamp(grip.view.scale * (grip.span ? now.span / grip.span : 1), 1, MOST);
  view = moved(grip.view, place(sea, grip), place(sea, now), scale);
  // On the board itself, as a change to the root would restyle the whole page in every frame.
  Object.assign(sea.firstChild.style, { transform: transform(view), transition: "none" });
}

function lifted(event) {
  if (!fingers.delete(event.pointerId)) return;
  if (fingers.size) grip = { view, ...hand() };
  else if (dragged) keep(view);
}

function clicked(event) {
  const { target, timeStamp } = event;
  const sea = target.closest(".wind-zooms");
  if (!sea) return;
  const [first, byKey] = [lastTap, !event.detail];
  lastTap = undefined;
  if (target.matches(".wind-unzoom")) {
    keep(WHOLE);
    deafUntil = timeStamp + SETTLE_MS;
  } else if (byKey || !sea.firstChild.contains(target)) {
    return;
  } else if (dragged || timeStamp < deafUntil) {
    event.stopPropagation();
  } else if (timeStamp - first?.timeStamp < DOUBLE_TAP_MS && apart(first, event) < DOUBLE_TAP_PX) {
    event.stopPropagation();
    const spot = place(sea, event);
    keep(view === WHOLE ? moved(view, spot, spot, DOUBLE_TAP_SCALE) : WHOLE);
    deafUntil = timeStamp + SETTLE_MS;
  } else if (!target.matches("[data-control^=sail-]")) {
    lastTap = event;
  }
}

// The keyboard must not be left on a tile that is out of sight.
function focused({ target }) {
  if (view !== WHOLE && target.matches(".wind-zooms .wind-tile:focus-visible")) keep(WHOLE);
}

addEventListener("pointerdown", pressed, true);
addEventListener("pointermove", dragging, true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, lifted, true);
addEventListener("click", clicked, true);
addEventListener("focusin", focused, true);
