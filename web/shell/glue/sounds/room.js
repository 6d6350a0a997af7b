// The echo of a wooden room: noise that dies away, its treble first.
import { chance } from "./noise.js";

const ECHO_S = 1;
const FIRST_ECHO_S = 0.012;

let echo;

function makeEcho(sampleRate) {
  const length = Math.round(ECHO_S * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    let smooth = 0;
    for (let at = Math.round(FIRST_ECHO_S * sampleRate); at < length; at++) {
      const left = 1 - at / length;
      smooth += (2 * chance(2 * at + side) - 1 - smooth) * (0.1 + 0.4 * left);
      samples[at] = smooth * left ** 4;
    }
  }
  return buffer;
}

export function room(audio) {
  if (echo?.sampleRate !== audio.sampleRate) echo = makeEcho(audio.sampleRate);
  return new ConvolverNode(audio, { buffer: echo });
}
