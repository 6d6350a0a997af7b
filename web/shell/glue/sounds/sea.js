// The quiet sea beneath a game. Unlike the narrator's surf, it obeys an iPhone's silent switch.
import { stayAwakeFor, wake } from "../audio.js";
import { onTap } from "../taps.js";
import { startWaves } from "./waves.js";

export const QUIET_SEA = { loudness: 0.035, swell: 1.6 };
const HIDING_FADE_S = 0.02;

let wanted = false;
let waves;

function update() {
  if (wanted && !document.hidden) {
    const audio = wake();
    if (waves || !audio) return;
    waves = startWaves(audio, QUIET_SEA);
    stayAwakeFor(waves.source);
  } else {
    waves?.stop(document.hidden ? HIDING_FADE_S : undefined);
    waves = undefined;
  }
}

export function sea(on) {
  wanted = on;
  update();
}

onTap(update);
document.addEventListener("visibilitychange", update);
