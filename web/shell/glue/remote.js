// A TV's remote has four arrows and Enter, and no Tab. So an arrow moves the focus to the nearest
// control that way, unless it has a caret to move or text to scroll.

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STOPS = ':is(button, input, textarea, [tabindex="0"]):not([inert] *, .unseen)';
const ASIDE = 3; // how much further a control seems for lying to one side

function isNeeded(element, [x, y]) {
  if (element.matches("[type=range]")) return x !== 0;
  if (element.matches("input, textarea")) {
    const caret = element.selectionStart;
    return x < 0 ? caret > 0 : x > 0 && caret < element.value.length;
  }
  if (!element.matches('[tabindex="0"]') || element.querySelector(STOPS)) return false;
  const { scrollTop, scrollHeight, clientHeight } = element;
  return y < 0 ? scrollTop > 0 : y > 0 && scrollTop + clientHeight < scrollHeight - 1;
}

function distance(from, to, [x, y]) {
  const middle = (box) => (box.left + box.right) * x + (box.top + box.bottom) * y;
  const across = Math.max(to.left - from.right, from.left - to.right);
  const down = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x ? [across, down] : [down, across];
  if (middle(to) <= middle(from)) return Infinity;
  if (ahead < -Math.min(to.width, to.height) / 2) return Infinity; // side by side, not ahead
  const askew = Math.abs(x ? to.top - from.top : to.left - from.left);
  return ahead + ASIDE * Math.max(aside, 0) + askew / 10;
}

addEventListener("keydown", (event) => {
  const [way, focused] = [WAYS[event.key], document.activeElement];
  if (!way || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.isComposing || isNeeded(focused, way)) return;
  const stops = [...document.querySelectorAll(`#app ${STOPS}`)].filter(
    (stop) => stop !== focused && stop.getClientRects().length && !stop.querySelector(STOPS),
  );
  const from = focused.getBoundingClientRect();
  const far = stops.map((stop) => distance(from, stop.getBoundingClientRect(), way));
  const nearest = Math.min(...far);
  const lost = focused.matches("button, input, textarea") ? undefined : stops[0];
  const next = nearest < Infinity ? stops[far.indexOf(nearest)] : lost;
  if (!next) return;
  event.preventDefault();
  next.focus();
});
