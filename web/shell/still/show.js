// Runs before the first paint, and shows the still if this start will end on the home screen.
//
// It is a bundle of its own, so glue/still.js reads what happened from the root element:
// data-still is "due", "shown" and then "over"; data-tapped and data-pressed mean a control.
import { inTab, ROOM_LINK } from "../glue/tab-storage.js";
import { isAnotherPlaying } from "../glue/tabs.js";
import { find, meaning } from "./record.js";

const LATE_MS = 8_000; // then the loading screen says what is taking so long

const root = document.documentElement;
const state = root.dataset;

function listen(type, listener) {
  addEventListener(type, (event) => {
    if (state.still === "shown") listener(event.target.closest("#app [data-control]"), event);
  });
}

function keepTaps() {
  listen("pointerdown", (control, { pointerId }) => {
    if (control) Object.assign(state, { pressed: meaning(control), pointer: pointerId });
  });
  listen("pointercancel", () => delete state.pressed);
  listen("click", (control) => {
    delete state.pressed;
    if (!control) return;
    // A later tap takes the place of an earlier one.
    document.querySelector("#app [aria-busy]")?.removeAttribute("aria-busy");
    control.setAttribute("aria-busy", "true");
    state.tapped = meaning(control);
  });
}

function withdraw() {
  if (state.still === "over") return;
  document.getElementById("app").replaceChildren();
  delete state.still;
}

async function show({ lang, html, sprite }) {
  root.lang = lang;
  document.body.insertAdjacentHTML("beforeend", sprite);
  const app = document.getElementById("app");
  app.innerHTML = html;
  state.still = "shown";
  keepTaps();
  // Laying it out asks for its fonts, without which its text would move. Most often they are there.
  app.getBoundingClientRect();
  const loading = [...document.fonts].filter(({ status }) => status === "loading");
  if (loading.length) {
    state.still = "due";
    await Promise.allSettled(loading.map((font) => font.loaded));
    if (state.still === "due") state.still = "shown";
  }
  if (await isAnotherPlaying()) withdraw();
}

const still = find();
const leadsElsewhere = location.search || location.hash || inTab((tab) => tab.getItem(ROOM_LINK));
// With no service worker the app has to be downloaded, which the loading screen shows better.
if (still && !leadsElsewhere && navigator.serviceWorker?.controller) {
  state.still = "due";
  setTimeout(withdraw, LATE_MS);
  // This comes before the loader runs, which puts the whole sprite in place of the still's.
  document.addEventListener("readystatechange", () => show(still).catch(withdraw), { once: true });
}
