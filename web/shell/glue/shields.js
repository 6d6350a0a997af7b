// A tap counts only for what was under the finger when its owner decided to tap. So wherever a
// drawing puts something else there, a shield lies over that spot for a moment and takes the tap.
//
// A drawing that answers a tap shields only what is under that finger. One that comes unasked,
// from a bot or another phone, shields every spot that changed, as the finger may be over any.
// Keys never meet a shield. It is a real element, so a driver such as Playwright waits for it.

const SHIELD_MS = 750; // the slowest double taps are 700 ms apart
const DRUMMING_MS = 550; // a tap on a shield renews it, for a finger that keeps on tapping
const ANSWER_MS = 500; // a drawing this soon after an input is taken to be its result
const FINGER_PX = 32; // how far a second tap may stray from the first
const SLIVER_PX = 4; // too thin to aim at
const CONTROL = "[data-control]";

// The latest input. A key has no finger.
let input = { until: 0 };

// Controls that share a name are the same only with the same label, in the same place: a sheet
// (whose title may count), or the nearest element with an id, which is most often the scene.
export function meaning(control) {
  if (!control) return "";
  const sheet = control.closest(".overlay")?.querySelector("h2").textContent.replace(/\d/g, "");
  const lasting = control.matches("[data-repeats] *, .bar > :not([data-control=back])");
  const place = sheet ?? (lasting ? "" : control.parentNode.closest("[id]").id);
  const opens = control.getAttribute("aria-haspopup");
  // One scene may have several screens, such as a keypad over a notebook, each with its way back.
  const from =
    control.matches(".bar > [data-control=back]") && control.closest("main")?.classList[1];
  return [control.tagName, control.dataset.control, place, label(control), opens, from].join("\n");
}

// Only a label says what a control does. Other text is a state, such as a player's guns.
function label(control) {
  if (control.matches(".icon-button")) return control.getAttribute("aria-label");
  const words = control.matches(".button:not(.pad)")
    ? control.firstChild
    : control.querySelector(":scope > .row-text");
  const parts = [...(words?.childNodes ?? [])].filter((part) => !part.matches?.(".how, .fine"));
  return parts.map((part) => part.textContent).join("");
}

// Calls `change`, which alters the page, and shields what it changed.
export function shielding(change) {
  const { until, finger } = input;
  if (performance.now() < until) {
    change();
    if (finger) shieldTheSpot(finger);
    return;
  }
  const before = boxes();
  change();
  if (!before.size) return;
  const after = boxes();
  for (const it of [...vacated(before, after), ...vacated(after, before)]) shield(it, SHIELD_MS);
}

function shieldTheSpot(finger) {
  for (const earlier of finger.shields) earlier.remove(); // its own control may have come back
  const control = document.elementFromPoint(finger.x, finger.y)?.closest(CONTROL);
  if (meaning(control) === finger.meant) return;
  const areas = control?.matches("button") ? [box(control), around(finger)] : [around(finger)];
  finger.shields = areas.map((area) => shield(area, SHIELD_MS));
}

function boxes() {
  const controls = document.querySelectorAll(`${CONTROL}:not([inert] *)`);
  return new Map([...controls].map((control) => [meaning(control), box(control)]));
}

// As much of it as has not been scrolled or zoomed out of sight.
function box(control) {
  const own = control.getBoundingClientRect();
  const frame = control.closest(".scroll, .centre, .wind-zooms")?.getBoundingClientRect() ?? own;
  const [left, right] = [Math.max(own.left, frame.left), Math.min(own.right, frame.right)];
  const [top, bottom] = [Math.max(own.top, frame.top), Math.min(own.bottom, frame.bottom)];
  return { left, right, top, bottom };
}

// The areas that a control has in one drawing, and not in the other.
function vacated(one, other) {
  const areas = [...one].flatMap(([meant, area]) => {
    const kept = other.get(meant);
    if (!kept) return [area];
    return [
      { ...area, right: Math.min(area.right, kept.left) },
      { ...area, left: Math.max(area.left, kept.right) },
      { ...area, bottom: Math.min(area.bottom, kept.top) },
      { ...area, top: Math.max(area.top, kept.bottom) },
    ];
  });
  return areas.filter((it) => Math.min(it.right - it.left, it.bottom - it.top) > SLIVER_PX);
}

function around({ x, y }) {
  const [left, right, top, bottom] = [x - FINGER_PX, x + FINGER_PX, y - FINGER_PX, y + FINGER_PX];
  return { left, right, top, bottom, look: "round" };
}

function shield({ left, right, top, bottom, look = "" }, duration, keyframes = null) {
  const element = document.createElement("div");
  element.className = `shield ${look}`;
  element.setAttribute("aria-hidden", "true");
  const [width, height] = [right - left, bottom - top];
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  // With a listener of its own, a touch on it is not nudged over to the nearest button.
  element.addEventListener("click", () => {});
  document.body.append(element);
  // An animation starts with the frame that shows the change. A timer would start too early.
  element.animate(keyframes, duration).finished.then(() => element.remove());
  return element;
}

// A ring shows that the tap was felt. If another follows, words say what to do.
function refuse({ target, clientX: x, clientY: y }) {
  const fading = { opacity: [1, 1, 0] };
  const ring = shield({ ...around({ x, y }), look: "round struck" }, DRUMMING_MS, fading);
  if (target.matches(".struck")) {
    ring.dataset.words = document.querySelector(".toasts").dataset.tooSoon;
    ring.style.setProperty("--y", `${y}px`);
  }
}

function touched(event) {
  const control = event.target.closest(CONTROL);
  if (event.target.matches(".shield")) refuse(event);
  if (!control) return;
  // A touch just beside a control is given to it, so take the nearest point that is on it.
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const x = Math.min(Math.max(event.clientX, left + SLIVER_PX), right - SLIVER_PX);
  const y = Math.min(Math.max(event.clientY, top + SLIVER_PX), bottom - SLIVER_PX);
  const finger = { id: event.pointerId, x, y, meant: meaning(control), shields: [] };
  input = { until: Infinity, finger };
}

function lifted(event) {
  if (input.until === Infinity && input.finger.id === event.pointerId) {
    input.until = performance.now() + ANSWER_MS;
  }
}

function keyed(event) {
  if (!event.detail) input = { until: performance.now() + ANSWER_MS }; // a finger's click has one
}

addEventListener("pointerdown", touched, true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, lifted, true);
for (const type of ["click", "keydown", "input", "popstate"]) addEventListener(type, keyed, true);
