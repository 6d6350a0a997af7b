// Which states of the page's elements make any difference to how they look.
const ARIA = ["pressed", "checked", "current", "selected", "disabled"].map((it) => `aria-${it}`);
const LOOKS = `color background-color background-image border-top border-bottom outline box-shadow
  opacity fill stroke font-weight text-decoration-line transform display content`.split(/\s+/);
const tried = new Set();

function looks(element) {
  const parts = [element, ...element.querySelectorAll(":not(svg *)")].slice(0, 12);
  return parts
    .flatMap((part) => [null, "::before", "::after"].map((at) => getComputedStyle(part, at)))
    .flatMap((style) => LOOKS.map((name) => style.getPropertyValue(name)))
    .join();
}

/** A state is an ARIA state, or a class after the first. Each is tried once, as "kind state". */
globalThis.statesShown = () => {
  const shown = [];
  for (const element of document.querySelectorAll("#app :not(svg *)")) {
    const [first, ...classes] = element.classList;
    const kind = first ?? `${element.parentElement.classList[0]}>${element.localName}`;
    const aria = ARIA.filter((name) => !["false", null].includes(element.getAttribute(name)));
    for (const state of [...classes, ...aria]) {
      if (tried.has(`${kind} ${state}`)) continue;
      tried.add(`${kind} ${state}`);
      const name = aria.includes(state) ? state : "class";
      const [value, before] = [element.getAttribute(name), looks(element)];
      if (name === "class") element.classList.remove(state);
      else element.removeAttribute(name);
      if (looks(element) !== before) shown.push(`${kind} ${state}`);
      element.setAttribute(name, value);
    }
  }
  return shown;
};
