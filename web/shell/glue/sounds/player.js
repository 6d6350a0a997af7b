// Plays sounds on the app's context, on time or not at all.
import { stayAwakeFor, wake } from "../audio.js";
import { SOUNDS } from "./catalogue.js";
import { perform } from "./mixer.js";

const STALE_S = 1;
const LEAD_S = 0.03; // or the first attack would pass while its nodes are being made

const playing = new Map(); // to whether it outlasts a cut
let cuts = 0;

// A stopped context would keep a sound for the next tap, when it means nothing.
function dropIfStopped({ target }) {
  if (target.state !== "running") for (const sound of playing.keys()) sound.drop();
}

export function play(name, delaySeconds = 0, { outlastsCuts = false } = {}) {
  if (!Object.hasOwn(SOUNDS, name)) throw new RangeError(`There is no sound "${name}".`);
  const audio = wake();
  const due = performance.now() / 1000 + delaySeconds;
  const cutsBefore = cuts;
  audio?.addEventListener("statechange", dropIfStopped);
  audio?.resume().then(() => {
    const wait = due - performance.now() / 1000;
    if (wait < -STALE_S || (cuts !== cutsBefore && !outlastsCuts)) return;
    const sound = perform(audio, SOUNDS[name], Math.max(wait, LEAD_S));
    playing.set(sound, outlastsCuts);
    sound.clock.addEventListener("ended", () => playing.delete(sound));
    stayAwakeFor(sound.clock);
  }, console.warn);
}

/** Fades whatever is playing or yet to play, apart from the sea and the bell. */
export function cut() {
  cuts += 1;
  for (const [sound, outlastsCuts] of playing) {
    if (outlastsCuts) continue;
    sound.fade();
    playing.delete(sound);
  }
}
