// Turns voices into nodes. A voice is plain data:
//   start    seconds into the sound
//   wave     "noise", an oscillator's type, or the strength of each harmonic
//   hz       its pitch, as a curve: a number, or [seconds, value] points to glide through
//   gain     its level at the top of `shape`, which is seconds to [rise, hold, die away]
//   filters  each [type, curve of hertz, Q, decibels]
//   vibrato  [hertz, cents]
//   flutter  [hertz, depth from 0 to 1], a tremble in its level
import { chance, NOISE_S, noiseSource } from "./noise.js";

const SILENT = 0.001;

function follow(param, curve, time) {
  if (!Array.isArray(curve)) {
    param.value = curve;
    return;
  }
  param.automationRate = "k-rate"; // spares working out a filter for each sample
  param.value = curve[0][1];
  param.setValueAtTime(curve[0][1], time);
  for (const [seconds, value] of curve.slice(1)) {
    param.exponentialRampToValueAtTime(value, time + seconds);
  }
}

function envelope(audio, gain, [rise, hold, fall], time) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, time);
  volume.gain.linearRampToValueAtTime(gain, time + rise);
  volume.gain.setValueAtTime(gain, time + rise + hold);
  volume.gain.exponentialRampToValueAtTime(gain * SILENT, time + rise + hold + fall);
  return volume;
}

/** Plays the voices into a node, counting from a time on its context's clock. */
export function synthesise(voices, output, zero) {
  const audio = output.context;
  const tables = new Map(); // slow to make

  function oscillator(wave) {
    if (!Array.isArray(wave)) return new OscillatorNode(audio, { type: wave });
    if (!tables.has(wave)) tables.set(wave, new PeriodicWave(audio, { imag: [0, ...wave] }));
    return new OscillatorNode(audio, { periodicWave: tables.get(wave) });
  }

  for (const [index, voice] of voices.entries()) {
    const { start, wave, hz, gain, shape, filters = [], vibrato, flutter } = voice;
    const time = zero + start;
    const end = time + shape[0] + shape[1] + shape[2];
    const wobble = (param, frequency, depth) => {
      const slow = new OscillatorNode(audio, { frequency });
      slow.connect(new GainNode(audio, { gain: depth })).connect(param);
      slow.start(time);
      slow.stop(end);
    };

    const source = wave === "noise" ? noiseSource(audio) : oscillator(wave);
    if (hz) follow(source.frequency, hz, time);
    if (vibrato) wobble(source.detune, ...vibrato);
    let last = source;
    for (const [type, curve, Q = 1, decibels = 0] of filters) {
      last = last.connect(new BiquadFilterNode(audio, { type, Q, gain: decibels }));
      follow(last.frequency, curve, time);
    }
    if (flutter) {
      last = last.connect(new GainNode(audio));
      wobble(last.gain, ...flutter);
    }
    last.connect(envelope(audio, gain, shape, time)).connect(output);
    source.start(time, chance(index) * NOISE_S); // oscillators ignore the offset
    source.stop(end);
  }
}
