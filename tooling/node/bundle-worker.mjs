// Usage: node bundle-worker.mjs OUT_FILE < precache-entries.json
import { text } from "node:stream/consumers";
import { build } from "esbuild";

await build({
  entryPoints: ["service-worker/worker.js"],
  outfile: process.argv[2],
  bundle: true,
  minify: true,
  target: "es2022",
  define: { "self.PRECACHE_ENTRIES": await text(process.stdin) },
});
