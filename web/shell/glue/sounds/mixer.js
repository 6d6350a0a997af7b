// Performs one sound of the catalogue, with a room of its own so that its echo ends with it.
import { limiter } from "./limiter.js";
import { room } from "./room.js";
import { at } from "./score.js";
import { synthesise } from "./synth.js";

const LAST_FADE_S = 0.15;
const CUT_S = 0.12;
const RUMBLE_HZ = 70; // below this, a small speaker only rattles

/** `clock` is a silent source that ends with the sound. */
export function perform(audio, { score, seconds, decibels, echo }, delay) {
  const gain = 10 ** (decibels / 20);
  const voices = at(0, score()).sort((one, other) => one.start - other.start);
  const input = new BiquadFilterNode(audio, { type: "highpass", frequency: RUMBLE_HZ, Q: -3 });
  const level = new GainNode(audio, { gain });
  const fader = new GainNode(audio);
  const clock = new ConstantSourceNode(audio, { offset: 0 });
  const wet = new GainNode(audio, { gain: echo });
  input.connect(wet).connect(room(audio)).connect(level);
  clock.connect(input).connect(level).connect(fader).connect(limiter(audio));

  const start = audio.currentTime + delay;
  synthesise(voices, input, start);
  level.gain.setValueAtTime(gain, start + seconds - LAST_FADE_S);
  level.gain.linearRampToValueAtTime(0, start + seconds);
  clock.addEventListener("ended", () => fader.disconnect());
  clock.start();
  clock.stop(start + seconds);

  function fade() {
    fader.gain.setTargetAtTime(0, audio.currentTime, CUT_S / 6);
    clock.stop(audio.currentTime + CUT_S);
  }
  function drop() {
    fader.gain.value = 0;
    clock.stop();
  }
  return { clock, fade, drop };
}
