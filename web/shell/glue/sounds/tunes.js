// A tune for each ending, written for this app.
import {
  aah,
  bell,
  cymbal,
  drum,
  fiddle,
  fife,
  gong,
  harp,
  lute,
  organ,
  snare,
  squeezebox,
  tambourine,
} from "./instruments.js";
import { slap, thud } from "./props.js";
import { at, line, scaled } from "./score.js";

const octaveDown = (instrument) => (hz, seconds) => instrument(hz / 2, seconds);

/** Strikes at each "x" of a pattern, which has a character for each tick. */
const beat = (part, tick, pattern) =>
  [...pattern.replaceAll(" ", "")].map((mark, place) =>
    mark === "x" ? at(place * tick, part) : [],
  );

// In D, with three ticks to a beat for the hornpipe's lilt.
export function hornpipe() {
  const tick = 0.13;
  const melody = `D5:2 F#5 A5:2 F#5 D6:3 A5:3 | B5:2 G5 E5:2 G5 A5 B5 A5 F#5:3 |
    G5:2 B5 E6:2 D6 C#6:2 A5 B5:2 C#6 | D6:3 A5:3 D6:8`;
  const chords = `D3:3 F#4+A4:3 A3:3 F#4+A4:3 | G3:3 G4+B4:3 D3:3 F#4+A4:3 |
    E3:3 G4+B4:3 A3:3 G4+C#5:3 | D3+F#4:3 A3+E4:3 D3+A3+F#4+A4:8`;
  return [
    line(fife, tick, melody),
    scaled(0.55, line(octaveDown(squeezebox), tick, melody)),
    scaled(0.7, line(lute, tick, chords)),
    beat(scaled(0.45, snare()), tick, "...x.x...x.. ...x.x...x.. ...x.x...xxx x..x..x"),
    at(42 * tick, scaled(0.6, drum(147)), cymbal(1.8)),
  ];
}

// In D minor, with the crew singing along and stamping.
export function shanty() {
  const tick = 0.2;
  const melody = `A4 | D5:2 D5 F5:2 E5 | D5:2 A4 Ab4 A4 C5 | Bb4:2 D5 G5:2 F5 |
    E5 F5 E5 C#5:2 A4 | F5:2 E5 D5:6`;
  const bass = "- | D3:3 A2:3 | D3:3 F3:3 | G3:3 Bb2:3 | A2:3 C#3:3 | D3:2 A2 D3:6";
  const chords = `- | -:2 F4+A4 -:2 F4+A4 | -:2 D4+F4 -:2 F4+A4 | -:2 D4+G4 -:2 G4+Bb4 |
    -:2 E4+A4 -:2 E4+G4 | -:2 C#4+G4 D4+F4+A4:6`;
  return [
    line(squeezebox, tick, melody),
    scaled(0.5, line(octaveDown(aah), tick, melody)),
    scaled(0.9, line(lute, tick, bass)),
    scaled(0.35, line(squeezebox, tick, chords)),
    beat(scaled(0.35, thud(0.35)), tick, ". x..... x..... x..... x..... x.xx"),
    beat([scaled(0.35, slap(1500)), tambourine()], tick, ". ...x.. ...x.. ...x.. ...x.x ...x"),
    at(28 * tick, scaled(0.3, drum(147, 1))),
  ];
}

// In C minor, by way of the flattened second.
export function hymn() {
  const tick = 0.68;
  const melody = "G4 Ab4 G4 C5 | Db5:1.5 C5:0.5 B4 | C5:3.2";
  const harmony = `C3+C4+Eb4 F3+C4+F4 Eb3+C4+Eb4 Ab2+Eb4+Ab4 | F3+F4+Ab4:2 G2+D4+G4 |
    C3+G3+Eb4+G4:3.2`;
  return [
    line(organ, tick, melody),
    scaled(0.5, line(organ, tick, harmony)),
    scaled(0.4, line(aah, tick, melody)),
    scaled(0.7, line(bell, tick, "C5:4 Db5:3 C5")),
    at(7 * tick, scaled(0.7, gong(131, 4))),
  ];
}

// In G, in six-eight.
export function jig() {
  const tick = 0.14;
  const melody = `G5 D5 B4 D5:2 G5 | E5 G5 E5 C5:2 E5 | D5 G5 B5 A5 G5 E5 | F#5 A5 F#5 D5 E5 F#5 |
    G5 B5 D6 C6 A5 E5 | D5 G5 B5 A5 G5 F#5 | G5:6`;
  const descant = "-:24 | B5:3 E6:3 | D6:3 C6:3 | B5:6";
  const chords = `G3:2 B4 D4+G4:3 | C4:2 G4 E4+G4:3 | B3:2 G4 C4+E4:3 | D4:2 A4 D4+F#4:3 |
    G3:2 B4 A3+E4:3 | D4:2 B4 D4+A4:3 | G3+D4+B4:6`;
  return [
    line(fiddle, tick, melody),
    scaled(0.4, line(fife, tick, descant)),
    scaled(0.55, line(harp, tick, chords)),
    beat(scaled(0.35, drum(98, 0.3)), tick, `${"x..x..".repeat(6)}x`),
    beat(tambourine(), tick, `${"..xx.x".repeat(6)}x`),
  ];
}
