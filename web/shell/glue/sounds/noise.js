// Chance that is the same each time, so that a sound is always as loud as it was measured to be.
export const NOISE_S = 5;
const NOISE_RATE = 48000; // not the context's, which would change how loud a band of it is

let noise;

/** A number from 0 to 1 for each integer, with no pattern. */
export function chance(index) {
  let bits = Math.imul(index + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 24;
}

export function noiseSource(audio) {
  if (!noise) {
    noise = new AudioBuffer({ length: NOISE_S * NOISE_RATE, sampleRate: NOISE_RATE });
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * chance(at) - 1;
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
}
