// Plays a recorded tap through the app's own page.js, and looks where a second one would land.
globalThis.secondTaps = async ({ name, frames }, gaps) => {
  const CONTROL = "[data-control]";
  const starts = new Map();
  let now = 0;
  performance.now = () => now;

  // Time passes only here, for the shields and for all that moves.
  async function advance(to) {
    for (const animation of document.getAnimations()) {
      if (!starts.has(animation)) starts.set(animation, now);
      animation.currentTime = to - starts.get(animation);
    }
    now = to;
    for (let turn = 0; turn < 4; turn++) await null; // for a shield that has run out to go
  }
  const show = ({ html }) => page.show(new TextEncoder().encode(html));
  const send = (type, target, more) =>
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, ...more }));

  const landings = [];
  document.body.hidden = false;
  for (const [across, down] of [
    [0.5, 0.5],
    [0.15, 0.2],
    [0.85, 0.8],
  ]) {
    send("keydown", document.body);
    show(frames[0]);
    await advance(now + 60_000);
    const named = `[data-control="${name}"]:not(.scrim, [inert] *)`;
    const control = document.querySelector(named);
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [clientX, clientY] = [left + width * across, top + height * down];
    const hit = document.elementFromPoint(clientX, clientY);
    if (hit?.closest(CONTROL) !== control) {
      const missed = across === 0.5 && !control.matches(".unseen");
      if (missed)
        landings.push({ name: "the first tap misses", job: hit?.className, shielded: false });
      continue;
    }
    send("pointerdown", control, { clientX, clientY });
    send("pointerup", control);

    const [tapped, coming] = [now, frames.slice(1)];
    let frame = frames[0];
    for (const gap of gaps) {
      while (coming[0]?.at <= gap) {
        frame = coming.shift();
        await advance(tapped + frame.at);
        show(frame);
      }
      await advance(tapped + gap);
      const stack = document.elementsFromPoint(clientX, clientY);
      const beneath = stack.find((it) => !it.matches(".shield"))?.closest(CONTROL)?.dataset.control;
      const shielded = stack[0].matches(".shield");
      if (beneath) landings.push({ name: beneath, job: frame.jobs[beneath], shielded });
    }
    if (width < 64) break; // a large one is tried near two corners too
  }
  document.body.hidden = true; // painting would take longer than all the rest
  return landings;
};
