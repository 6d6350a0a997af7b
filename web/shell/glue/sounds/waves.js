// Endless waves on a shore.
import { noiseSource } from "./noise.js";

const FADE_S = 0.3;
// Swells that never line up, so the sea does not sound like a loop: [seconds, depth].
const SWELLS = [
  [6.1, 0.24],
  [9.7, 0.14],
];

/** A greater `swell` deepens the troughs. `source` ends when the waves have faded. */
export function startWaves(audio, { loudness, swell }) {
  const source = noiseSource(audio);
  const water = new BiquadFilterNode(audio, { type: "lowpass", frequency: 1500, Q: -3 });
  const waves = new GainNode(audio, { gain: 0.75 });
  const volume = new GainNode(audio, { gain: 0 });
  water.detune.automationRate = "k-rate"; // spares working out the filter for each sample
  source.connect(water).connect(waves).connect(volume).connect(audio.destination);
  // A wave grows louder and brighter as it breaks.
  const tides = SWELLS.map(([seconds, depth]) => {
    const tide = new OscillatorNode(audio, { frequency: 1 / seconds });
    tide.connect(new GainNode(audio, { gain: depth * swell })).connect(waves.gain);
    tide.connect(new GainNode(audio, { gain: depth * swell * 4000 })).connect(water.detune);
    return tide;
  });
  volume.gain.setTargetAtTime(loudness, audio.currentTime, FADE_S);
  for (const each of [source, ...tides]) each.start();

  function stop(fade = FADE_S) {
    volume.gain.setTargetAtTime(0, audio.currentTime, fade);
    for (const each of [source, ...tides]) each.stop(audio.currentTime + 6 * fade);
  }
  return { source, stop };
}
