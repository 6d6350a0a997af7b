// The score of each staged moment. The animations keep to these times.
import { aah, bell, brass, cymbal, drum, gong, harp, ooh, snare, strings } from "./instruments.js";
import {
  bubbles,
  click,
  coin,
  creak,
  growl,
  gull,
  knock,
  murmur,
  slap,
  splash,
  thud,
  whip,
  whoosh,
} from "./props.js";
import { at, atEach, glide, hertz, line, scaled, scatter } from "./score.js";
import { hiss, resonant, ringing, struck, tone } from "./timbres.js";

export const twoBells = () => atEach([0, 0.28], () => bell(880));

export const count = () => [
  atEach([0, 0.6, 1.2], (beat) => scaled(0.8 + 0.1 * beat, drum(165 * 1.12 ** beat, 0.85))),
  scaled(0.4, line(strings, 0.6, "E4+B4 F#4+C5 G#4+D5+F5:0.6")),
  at(1.2, scaled(0.6, snare())),
];

export const fists = () => [
  atEach([0, 0.03, 0.075], (hand) => scaled(0.7 - 0.1 * hand, slap(1300 + 350 * hand))),
  at(
    0.1,
    scatter(8, 0.38, (size, progress) =>
      scaled(1 - 0.6 * progress, click(1500 + 1500 * size), scaled(0.4, knock(380 + 250 * size))),
    ),
  ),
];

export const calm = () => [
  scaled(0.6, line(strings, 0.45, "F4+C5:2.6"), line(strings, 0.45, "Bb4 A4:1.6")),
  scaled(0.5, line(harp, 0.09, "F3 C4 Bb4:3 A4 C5 F5")),
  at(0.8, gull(0.32, 1350)),
  at(1.22, scaled(0.7, gull(0.2, 1250))),
];

export const shot = () => [
  scaled(1.8, click(2300), at(0.045, click(1700))),
  at(0.11, hiss(5000, 1, 0.05, [0.03, 0, 0.05])),
  at(
    0.15,
    hiss(2400, 0.4, 0.35, [0.001, 0.025, 0.25]),
    hiss(glide(0.4, 1100, 300), 0.8, 0.5, [0.02, 0.1, 0.9]),
    scaled(0.7, thud(0.5)),
  ),
  at(0.45, hiss(glide(0.9, 700, 280), 1.2, 0.08, [0.04, 0, 1.5], { flutter: [9, 0.4] })),
];

export const hat = () => [
  whoosh(0.62, 350, 900, 2400, 1300),
  at(
    0.7,
    line(brass, 0.1, "F4 Bb4 D5 F5:5.5"),
    at(0.3, scaled(0.55, line(brass, 0.55, "Bb3+F4+D5"), drum(117)), cymbal(1)),
  ),
];

export const card = () => [
  scatter(30, 0.87, (force, progress) => scaled(0.2 + 0.8 * progress ** 2 + 0.1 * force, snare())),
  at(
    0.9,
    scaled(0.6, slap(3000), drum(147)),
    scaled(0.6, line(brass, 0.25, "D4+A4+F#5"), line(harp, 1, "A5+D6")),
    cymbal(1.3),
  ),
];

export const sail = () => [
  hiss(glide(0.45, 450, 1000), 1, 0.12, [0.35, 0, 0.3], { flutter: [15, 0.9] }),
  at(0.4, scaled(0.55, thud(0.4), slap(900))),
  at(0.55, scaled(0.8, creak(0.55, 430, 34, 62, 45))),
  at(0.6, hiss(glide(1.1, 700, 2200, 1200), 0.7, 0.11, [0.5, 0.1, 1.1], { flutter: [5, 0.2] })),
  at(1.1, scaled(0.25, bubbles(6, 0.5, 700))),
];

export const search = () => [
  atEach([0, 0.25, 0.5], (place) => [knock(290 + 8 * place), scaled(0.3, thud(0.2))]),
  at(0.96, scaled(0.6, click(1400))),
  at(1, scaled(0.45, creak(0.95, 640, 45, 110, 230, 310, 150))),
];

export const flog = () => [
  scaled(0.3, line(strings, 1.9, "D4+Eb4")),
  atEach([0.5, 1, 1.5], (lash) => scaled(0.8 + 0.1 * lash, whip())),
  at(2, scaled(0.45, thud(0.8), knock(260), drum(110))),
];

export const tongue = () => [
  atEach([0, 0.16, 0.3, 0.5, 0.66], (word) =>
    murmur(
      word < 4 ? 0.12 : 0.22,
      [170, 205, 160, 190, 165][word],
      [190, 170, 150, 175, 270][word],
    ),
  ),
  at(0.9, hiss(glide(0.12, 2500, 7000), 4, 0.12, [0.1, 0, 0.1])),
  at(
    1,
    click(3000),
    ringing(2350, [
      [1, 0.14, 1.3],
      [1.006, 0.08, 1.3],
      [1.48, 0.1, 0.9],
      [2.27, 0.08, 0.6],
      [3.1, 0.04, 0.4],
    ]),
  ),
  at(1.35, murmur(0.13, 230, 290), at(0.19, murmur(0.24, 240, 180, 115))),
];

export const jump = () => [
  creak(0.36, 390, 30, 58),
  at(0.45, creak(0.38, 440, 42, 85, 50)),
  at(0.88, scaled(0.4, knock(240))),
  at(
    0.9,
    tone("sine", glide(0.6, 1900, 1350, 620), 0.16, [0.05, 0.48, 0.12], { vibrato: [9, 25] }),
    hiss(glide(0.6, 1900, 1350, 620), 12, 0.04, [0.05, 0.48, 0.12]),
  ),
  at(1.5, splash()),
];

export const feed = () => [
  growl(1.95, 48, 60, 105),
  atEach([0, 0.68, 1.22, 1.62], () => scaled(0.5, thud(0.22), at(0.16, scaled(0.7, thud(0.2))))),
  at(
    2,
    resonant(glide(0.26, 190, 75, 210), [[glide(0.26, 900, 280, 750), 6, 1.3]], [0.015, 0.2, 0.12]),
    scaled(0.6, thud(0.5)),
    at(0.05, scaled(0.8, splash())),
  ),
  at(2.35, bubbles(11, 0.65, 300)),
];

export const spared = () => [
  ["D4", "G4", "A4"].map(hertz).map((hz) =>
    tone(
      "sawtooth",
      [
        [0, hz],
        [0.65, hz],
        [1.6, 0.66 * hz],
      ],
      0.12,
      [0.2, 0.8, 1.3],
      {
        vibrato: [5 + hz / 400, 22],
        filters: [["lowpass", glide(1.6, 1800, 1700, 330), 5]],
      },
    ),
  ),
  at(0.7, scaled(0.8, bubbles(10, 0.9, 340))),
];

export const cult = () => [
  ["D3", "A3", "Eb4"].map(hertz).map((hz) =>
    tone("sawtooth", hz, 0.08, [1.2, 0.5, 2], {
      filters: [["lowpass", glide(3.2, 350, 1500, 350), 6]],
    }),
  ),
  scaled(1, line(ooh, 0.4, "D3+D4 Eb3+Eb4 C#3+C#4")),
  at(1.2, scaled(0.7, line(aah, 1.1, "D3+D4+Ab4"))),
  hiss(glide(1.6, 1500, 4200), 7, 0.02, [1.55, 0, 0.3], { flutter: [6, 0.7] }),
  at(1.6, scaled(1.3, gong(147, 2.8))),
];

export const character = () => [
  scaled(2, whoosh(0.2, 1400, 4800)),
  at(0.2, scaled(0.4, click(2000)), line(harp, 0.05, "G4 A4 B4 D5 E5 G5 B5 D6+G4")),
];

export const roll = () => [
  scatter(7, 0.28, (side) => scaled(0.6, click(1500 + 900 * side))),
  atEach([0.31, 0.44, 0.54, 0.61, 0.66, 0.69, 0.71], (bounce) =>
    scaled(0.8 ** bounce, scaled(0.7, knock(620 + 70 * (bounce % 3))), click(2100 + 90 * bounce)),
  ),
];

export const hit = () => [
  scaled(0.7, slap(1200), thud(0.5)),
  hiss(glide(0.25, 2200, 450), 5, 0.22, [0.01, 0.05, 0.35], { flutter: [38, 0.7] }),
  at(
    0.1,
    scatter(16, 0.5, (size, progress) =>
      hiss(900 + 2800 * size, 3, 0.5 - 0.38 * progress, struck(0.04 + 0.06 * size)),
    ),
  ),
  at(0.15, creak(0.4, 520, 90, 50, 24)),
  atEach([0.68, 0.82], (piece) => scaled(0.25 - 0.1 * piece, knock(480 + 170 * piece))),
];

export const sale = () =>
  atEach([0, 0.09, 0.21, 0.27], (place) => [
    coin([0.9, 0.4, 0.65, 0.1][place]),
    scaled(0.2, knock(800 + 60 * place)),
  ]);

export const bank = () => [
  scatter(20, 0.62, (size, progress) => scaled(0.9 - 0.4 * progress, coin(size))),
  hiss(4200, 2, 0.03, [0.15, 0.3, 0.4], { flutter: [31, 0.8] }),
  at(0.58, scaled(0.4, creak(0.18, 700, 150, 80))),
  at(0.82, scaled(0.8, knock(270)), scaled(0.6, thud(0.35)), at(0.08, scaled(0.6, click(1800)))),
];
