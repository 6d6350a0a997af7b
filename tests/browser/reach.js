// What keeps a player from reading or reaching something on the page as it stands.
globalThis.layoutFaults = () => {
  const faults = new Set();
  const root = document.querySelector(".sheet") ?? document.querySelector("#app");
  const named = (element) =>
    element.closest("[data-control]")?.dataset.control.replace(/-[a-f]*\d.*/, "") ??
    element.closest("[class]").getAttribute("class");
  const style = (element) => getComputedStyle(element);
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest("svg, [inert]") &&
    !ancestors(element).some((each) => style(each).clipPath === "inset(50%)");
  function ancestors(element) {
    return element ? [element, ...ancestors(element.parentElement)] : [];
  }

  // Scrolling brings a thing into sight. Any other overflow hides it.
  function hides(element, box) {
    const sides = { X: ["left", "right"], Y: ["top", "bottom"] };
    const slack = { X: 2, Y: box.height / 4 }; // a line's box is taller than its letters
    return Object.entries(sides).some(([axis, [start, end]]) => {
      for (const outer of ancestors(element)) {
        const { [`overflow${axis}`]: overflow, textOverflow, webkitLineClamp } = style(outer);
        if (overflow === "visible" || style(outer).display === "inline") continue;
        const frame = outer.getBoundingClientRect();
        if (/auto|scroll/.test(overflow)) return axis === "Y" && frame.height < box.height * 0.75;
        if (frame[start] - box[start] < slack[axis] && box[end] - frame[end] < slack[axis])
          continue;
        // A name or a summary may trail off.
        const trails = textOverflow === "ellipsis" || webkitLineClamp !== "none";
        return !(trails && (outer.closest("bdi, .one-line") || outer.querySelector("bdi")));
      }
      return false;
    });
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || !shown(element)) continue;
    const range = new Range();
    range.selectNode(text);
    if ([...range.getClientRects()].some((box) => hides(element, box))) {
      faults.add(`text is cut in ${named(element)}`);
    }
  }

  for (const button of [...root.querySelectorAll("button")].filter(shown)) {
    button.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!button.contains(hit)) faults.add(`${named(button)} cannot be reached`);
  }
  for (const element of document.querySelectorAll("html, body, #app, #app *")) {
    if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
  }
  return [...faults];
};
