// Usage: node icons.mjs ICON.svg OUT_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";

const [source, folder] = process.argv.slice(2);
const square = readFileSync(source);
// Launchers cut maskable and Apple icons to shape; the others need corners of their own.
const rounded = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
  <clipPath id="corners"><rect width="512" height="512" rx="96"/></clipPath>
  <image width="512" height="512" clip-path="url(#corners)"
    href="data:image/svg+xml;base64,${square.toString("base64")}"/>
</svg>`;

for (const [name, svg, width] of [
  ["favicon", rounded, 48],
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["maskable-192", square, 192],
  ["maskable-512", square, 512],
  ["apple-touch-icon", square, 180],
]) {
  const options = { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false } };
  writeFileSync(join(folder, `${name}.png`), new Resvg(svg, options).render().asPng());
}
