// The ship's band. Each instrument plays a pitch for so many seconds.
import { glide } from "./score.js";
import { hiss, resonant, ringing, struck, tone } from "./timbres.js";

const REED = [1, 0.7, 0.8, 0.35, 0.5, 0.25, 0.3, 0.12, 0.14, 0.06, 0.06, 0.03];
const PIPES = [0.7, 1, 0.5, 0.7, 0.1, 0.4, 0, 0.35, 0, 0.1, 0, 0.12, 0, 0, 0, 0.07];
const FLUTE = [1, 0.25, 0.18, 0.05, 0.03];
const GUT = [1, 0.6, 0.35, 0.2, 0.06, 0.1, 0.07, 0.04];

/** Leaves a breath before the next note. */
const held = (seconds, rise, fall) => [rise, Math.max(0, 0.85 * seconds - rise), fall];

const plucked = (wave, hz, seconds) =>
  tone(wave, hz, 0.4, [0.003, 0, seconds], {
    filters: [["lowpass", glide(seconds / 2, 1800 + 5 * hz, 400 + hz), 0]],
  });

export const harp = (hz) => plucked(GUT, hz, 1.4);

export const lute = (hz, seconds) => plucked("sawtooth", hz, 0.5 + seconds);

// Two reeds a little apart beat against each other.
export const squeezebox = (hz, seconds) => [
  tone(REED, hz, 0.17, held(seconds, 0.025, 0.15)),
  tone(REED, hz * 1.006, 0.1, held(seconds, 0.035, 0.15)),
];

export const organ = (hz, seconds) => [
  tone(PIPES, hz, 0.15, held(seconds, 0.06, 0.8)),
  tone(PIPES, hz * 1.003, 0.06, held(seconds, 0.1, 0.8)),
];

export const fife = (hz, seconds) => [
  tone(FLUTE, hz, 0.25, held(seconds, 0.02, 0.14), { vibrato: [5.6, 11] }),
  hiss(2 * hz, 3, 0.05, [0.01, 0, 0.1 + seconds]),
];

export const fiddle = (hz, seconds) =>
  tone("sawtooth", glide(0.04, hz * 0.985, hz), 0.25, held(seconds, 0.03, 0.2), {
    vibrato: [6, 16],
    filters: [
      ["peaking", 2600, 1.5, 5],
      ["lowpass", 4200, 0],
    ],
  });

export const strings = (hz, seconds) =>
  [0.997, 1.003].map((apart, player) =>
    tone("sawtooth", hz * apart, 0.07 + 0.04 * player, held(seconds, seconds / 3, 0.7), {
      vibrato: [4.7 + player, 9],
      filters: [["lowpass", 1500, -3]],
    }),
  );

// Brass scoops up to its note, and brightens as it is blown.
export const brass = (hz, seconds) =>
  [1, 1.004].map((apart, player) =>
    tone(
      "sawtooth",
      glide(0.04, hz * 0.96, hz * apart),
      0.2 - 0.1 * player,
      held(seconds, 0.025, 0.25),
      {
        filters: [
          [
            "lowpass",
            [
              [0, 1.5 * hz],
              [0.05, 8 * hz],
              [0.1 + seconds, 4 * hz],
            ],
            2,
          ],
        ],
      },
    ),
  );

const singing = (vowel) => (hz, seconds) =>
  [0.996, 1.005].map((apart, singer) =>
    resonant(hz * apart, vowel, held(seconds, seconds / 4, 0.4), { vibrato: [4.6 + singer, 18] }),
  );

export const aah = singing([
  [720, 4, 0.4],
  [1120, 6, 0.3],
  [2600, 8, 0.2],
]);

export const ooh = singing([
  [400, 4, 0.35],
  [780, 6, 0.25],
]);

export const bell = (hz) =>
  ringing(hz, [
    [0.5, 0.06, 1.6],
    [1, 0.2, 1.4],
    [1.19, 0.08, 1],
    [2, 0.1, 0.7],
    [2.74, 0.06, 0.4],
    [4.07, 0.03, 0.2],
  ]);

// The overtones of the skin are all that a phone plays of a drum.
export const drum = (hz, seconds = 0.6) => [
  tone("sine", glide(0.07, 1.6 * hz, hz), 0.35, struck(seconds)),
  ringing(hz, [
    [1.59, 0.2, 0.8 * seconds],
    [2.3, 0.25, 0.7 * seconds],
    [2.92, 0.22, 0.6 * seconds],
    [4.15, 0.14, 0.4 * seconds],
  ]),
  hiss(1100, 0.8, 0.22, struck(0.1)),
];

export const snare = () => [
  hiss(2800, 0.6, 0.2, struck(0.18)),
  tone("triangle", glide(0.04, 380, 290), 0.18, struck(0.1)),
];

export const tambourine = () => hiss(6800, 4, 0.1, struck(0.22), { flutter: [42, 0.6] });

export const cymbal = (seconds) => [
  hiss(6500, 1.2, 0.12, struck(seconds)),
  hiss(3700, 9, 0.05, struck(seconds)),
];

// A gong's upper partials bloom after the stroke.
export const gong = (hz, seconds) => [
  [1, 1.52, 2.03, 2.48, 2.52, 3.19, 3.87, 4.61, 5.43, 6.9, 8.3, 10.7].map((ratio, place) =>
    tone("sine", glide(seconds, hz * ratio, hz * ratio * 0.985), 0.16 * 0.88 ** place, [
      0.004 + 0.0015 * place ** 2,
      0,
      seconds,
    ]),
  ),
  hiss(2200, 1.5, 0.04, [0.2, 0, seconds]),
  hiss(500, 1, 0.25, struck(0.15)),
];
