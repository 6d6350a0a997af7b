// Every sound by name. `decibels` evens out their loudness, and `echo` is the room's share.
import * as moments from "./moments.js";
import * as tunes from "./tunes.js";

export const SOUNDS = {
  bell: { score: moments.twoBells, seconds: 1.7, decibels: 0, echo: 0.15 },
  count: { score: moments.count, seconds: 1.8, decibels: -0.5, echo: 0.5 },
  fists: { score: moments.fists, seconds: 0.7, decibels: 4.5, echo: 0.35 },
  calm: { score: moments.calm, seconds: 1.8, decibels: -2, echo: 0.7 },
  shot: { score: moments.shot, seconds: 1.4, decibels: -7, echo: 0.7 },
  hat: { score: moments.hat, seconds: 1.8, decibels: -0.5, echo: 0.6 },
  card: { score: moments.card, seconds: 1.8, decibels: -2.5, echo: 0.5 },
  sail: { score: moments.sail, seconds: 1.8, decibels: -1.5, echo: 0.4 },
  search: { score: moments.search, seconds: 2.2, decibels: 2, echo: 0.5 },
  flog: { score: moments.flog, seconds: 2.6, decibels: -0.5, echo: 0.6 },
  tongue: { score: moments.tongue, seconds: 2, decibels: 3.5, echo: 0.35 },
  jump: { score: moments.jump, seconds: 2.6, decibels: -1, echo: 0.4 },
  feed: { score: moments.feed, seconds: 3.2, decibels: -0.5, echo: 0.6 },
  spared: { score: moments.spared, seconds: 1.8, decibels: -2, echo: 0.7 },
  cult: { score: moments.cult, seconds: 3.2, decibels: -3, echo: 1 },
  character: { score: moments.character, seconds: 1.4, decibels: -10, echo: 0.6 },
  roll: { score: moments.roll, seconds: 0.9, decibels: 0.5, echo: 0.25 },
  hit: { score: moments.hit, seconds: 1.1, decibels: -1.5, echo: 0.5 },
  sale: { score: moments.sale, seconds: 0.7, decibels: -0.5, echo: 0.35 },
  bank: { score: moments.bank, seconds: 1.2, decibels: -0.5, echo: 0.35 },
  "tune-sailor": { score: tunes.hornpipe, seconds: 7, decibels: -4.5, echo: 0.5 },
  "tune-pirate": { score: tunes.shanty, seconds: 7.2, decibels: 0.5, echo: 0.5 },
  "tune-cult": { score: tunes.hymn, seconds: 7.6, decibels: -3.5, echo: 1 },
  "tune-wind": { score: tunes.jig, seconds: 6.4, decibels: -3.5, echo: 0.5 },
};
