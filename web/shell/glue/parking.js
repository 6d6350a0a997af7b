// The chart and the crew are slow to style and lay out, and a voyage keeps coming back to them. So
// such a part stays in <main>, inert and unseen, during the screens that its data-parks selects.

const CAN_SKIP = CSS.supports("content-visibility", "hidden");

/** Call before a patch. A part that `fresh` has again is then patched like any other. */
export function parkWhatLeaves(app, fresh) {
  const scene = fresh.querySelector("main");
  for (const part of app.querySelectorAll("main > [data-parks]")) {
    part.inert = CAN_SKIP && !fresh.getElementById(part.id) && scene.matches(part.dataset.parks);
    if (!part.inert) continue;
    // Its names belong to the screen that is shown.
    for (const it of part.querySelectorAll("[data-control]")) it.removeAttribute("data-control");
    for (const it of part.querySelectorAll("[id]")) {
      if (fresh.getElementById(it.id)) it.removeAttribute("id");
    }
  }
}

export const isParked = (node) => node.matches?.("[data-parks][inert]");
