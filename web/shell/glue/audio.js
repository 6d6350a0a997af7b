// The app's one AudioContext. iOS starts it only in a tap, and stops it for a lock or a call, so
// there every tap resumes it: a bell may be due long after the last one.
import { onTap } from "./taps.js";

const REST_MS = 2500; // longer than a pause between sounds

let audio;
let sounding = 0;
let insisting = 0;
let resting;

// A running context keeps a thread busy even in silence. Only Safari, known by its audio session,
// could not start it again without a tap.
function restSoon() {
  clearTimeout(resting);
  if (!navigator.audioSession) resting = setTimeout(() => sounding || audio.suspend(), REST_MS);
}

/** The context, which may still be starting; or nothing, in a browser without Web Audio. */
export function wake() {
  if (!globalThis.AudioContext) return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(console.warn);
  restSoon();
  return audio;
}

/** Keeps the context from resting until this source ends. */
export function stayAwakeFor(source) {
  sounding += 1;
  source.addEventListener("ended", () => {
    sounding -= 1;
    restSoon();
  });
}

/** Overrides an iPhone's silent switch until this source ends. That also pauses others' music. */
export function insistOn(source) {
  const session = navigator.audioSession ?? {};
  stayAwakeFor(source);
  insisting += 1;
  session.type = "playback";
  source.addEventListener("ended", () => {
    insisting -= 1;
    if (!insisting) session.type = "auto";
  });
}

onTap(() => (audio && !navigator.audioSession) || wake());
