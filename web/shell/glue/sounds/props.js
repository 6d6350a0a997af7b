// Wood, metal, water and beasts: the effects that the moments share.
import { chance } from "./noise.js";
import { at, glide, scaled, scatter } from "./score.js";
import { hiss, resonant, ringing, struck, tone } from "./timbres.js";

export const knock = (hz) => [
  ringing(hz, [
    [1, 0.4, 0.17],
    [1.72, 0.3, 0.12],
    [2.9, 0.18, 0.07],
  ]),
  hiss(3 * hz, 1, 0.25, struck(0.05)),
];

export const click = (hz) => [
  ringing(hz, [
    [1, 0.15, 0.07],
    [1.63, 0.1, 0.05],
  ]),
  hiss(1.4 * hz, 1.5, 0.2, struck(0.03)),
];

export const coin = (size) =>
  ringing(3100 - 1000 * size, [
    [1, 0.16, 0.4],
    [1.71, 0.12, 0.28],
    [2.36, 0.09, 0.16],
  ]);

export const slap = (hz) => [hiss(hz, 0.9, 0.45, struck(0.12)), hiss(hz / 3, 2, 0.3, struck(0.16))];

export const thud = (seconds) => [
  tone("triangle", glide(0.1, 190, 80), 0.35, struck(seconds)),
  hiss(glide(seconds, 480, 240), 2, 0.45, struck(seconds)),
];

export const whoosh = (seconds, ...hz) =>
  hiss(glide(seconds, ...hz), 2.2, 0.16, [0.7 * seconds, 0, 0.8 * seconds]);

/** Wood that sticks and slips, so many times a second. */
export function creak(seconds, hz, ...slips) {
  const jerky = slips.flatMap((rate, place) =>
    [0, 1, 2].map((step) => rate * (0.85 + 0.3 * chance(hz + 3 * place + step))),
  );
  const body = [
    [hz, 9, 1.6],
    [hz * 1.9, 12, 1.9],
    [hz * 3.4, 12, 1.6],
  ];
  return resonant(glide(seconds, ...jerky), body, [0.3 * seconds, 0.6 * seconds, 0.2]);
}

export function bubbles(count, seconds, lowest = 420) {
  return scatter(count, seconds, (size, progress) => {
    const hz = lowest * 3 ** size;
    return tone("sine", glide(0.1, hz, 1.9 * hz), 0.2 - 0.13 * progress, [0.005, 0, 0.14]);
  });
}

export const splash = () => [
  tone("sine", glide(0.12, 420, 130), 0.3, struck(0.25)),
  hiss(glide(0.5, 1700, 600), 0.8, 0.35, [0.01, 0.03, 0.8]),
  at(0.06, hiss(glide(0.8, 4500, 2500), 0.8, 0.12, [0.08, 0, 1.3], { flutter: [23, 0.3] })),
  at(0.2, scaled(0.35, bubbles(9, 0.6, 1000))),
];

export const whip = () => [
  at(-0.2, scaled(0.6, whoosh(0.22, 500, 1100, 3600))),
  hiss(3200, 0.5, 0.5, [0.001, 0.02, 0.14]),
  hiss(1100, 1.2, 0.35, struck(0.25)),
];

export const gull = (seconds, hz) =>
  resonant(
    [
      [0, 0.75 * hz],
      [0.05, 1.15 * hz],
      [0.5 * seconds, hz],
      [seconds, 0.7 * hz],
    ],
    [
      [1500, 2, 0.1],
      [3000, 4, 0.2],
    ],
    [0.03, 0.6 * seconds, 0.6 * seconds],
    { flutter: [65, 0.35] },
  );

/** A syllable through closed lips, with the pitches that it slides through. */
export const murmur = (seconds, ...hz) =>
  resonant(
    glide(seconds, ...hz),
    [
      [glide(seconds, 300, 560, 320), 3, 0.45],
      [glide(seconds, 850, 1250, 800), 6, 0.25],
    ],
    [0.025, 0.65 * seconds, 0.14],
  );

export const growl = (seconds, ...hz) => [
  [1, 1.41].map((apart, throat) =>
    resonant(
      glide(seconds, ...hz.map((it) => it * apart)),
      [
        [glide(seconds, 280, 680), 3, 0.55],
        [glide(seconds, 650, 1400), 5, 0.5],
      ],
      [0.95 * seconds, 0, 0.3],
      { flutter: [19 + 8 * throat, 0.6], vibrato: [7.3, 70] },
    ),
  ),
  hiss(glide(seconds, 400, 1500), 2, 0.06, [0.95 * seconds, 0, 0.3], { flutter: [27, 0.7] }),
];
