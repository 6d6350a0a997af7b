// Arranges voices (see synth.js) in time. A part is a voice, or any nesting of lists of them.
import { chance } from "./noise.js";

const SEMITONES = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2, "#": 1, b: -1, "": 0 };

const change = (parts, how) => parts.flat(Infinity).map((voice) => ({ ...voice, ...how(voice) }));

export const at = (seconds, ...parts) =>
  change(parts, ({ start = 0 }) => ({ start: start + seconds }));

export const scaled = (factor, ...parts) => change(parts, ({ gain }) => ({ gain: gain * factor }));

/** `part` is given the place of each time in the list. */
export const atEach = (times, part) => times.map((time, place) => at(time, part(place)));

/** Unevenly through so many seconds. `part` is given a chance and its progress, both 0 to 1. */
export const scatter = (count, seconds, part) =>
  Array.from({ length: count }, (_, place) => {
    const progress = (place + 0.8 * chance(count * 100 + place)) / count;
    return at(seconds * progress, part(chance(count * 200 + place), progress));
  });

/** A curve through the values, evenly spaced over so many seconds. */
export const glide = (seconds, ...values) =>
  values.map((value, place) => [(seconds * place) / (values.length - 1), value]);

export function hertz(note) {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(note);
  return 440 * 2 ** (octave - 4 + (SEMITONES[letter] + SEMITONES[sign]) / 12);
}

/** Plays "D4 F#4:2 - D4+A4:3": a note, one of two ticks, a rest and a chord of three ticks. */
export function line(instrument, tick, notes) {
  let time = 0;
  return notes
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((word) => {
      const [chord, ticks = 1] = word.split(":");
      const start = time;
      time += ticks * tick;
      const pitches = chord === "-" ? [] : chord.split("+").map(hertz);
      return at(
        start,
        pitches.map((hz) => instrument(hz, ticks * tick)),
      );
    });
}
