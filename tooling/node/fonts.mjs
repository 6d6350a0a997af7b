// Usage: node fonts.mjs < JSON, a list of [source file, [[first, last code point], ...], target]
import { readFile, writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import subsetFont from "subset-font";

const options = {
  targetFormat: "woff2",
  noHinting: true, // a third of the text face, and a phone's screen has no use for it
  keepFeatures: ["ccmp", "kern", "liga", "lnum", "locl", "mark", "tnum"],
};

const span = ([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

for (const [source, ranges, target] of await json(process.stdin)) {
  const letters = String.fromCodePoint(...ranges.flatMap(span));
  await writeFile(target, await subsetFont(await readFile(source), letters, options));
}
