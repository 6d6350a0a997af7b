// Usage: node bundle-page.mjs OUT_FOLDER < font-faces.css
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { build } from "esbuild";

const shared = { bundle: true, minify: true, outdir: process.argv[2], logLevel: "error" };

// PyScript without its plugins (editor, terminal, error panel), without the parsers that it
// imports on demand, without the `pyscript` package, which it would compile at every start, and
// without its search of every new element for `py-click` and the like.
const withoutExtras = {
  name: "without-extras",
  setup(bundler) {
    bundler.onLoad({ filter: /@pyscript.core.src.plugins\.js$/ }, () => ({
      contents: "export default {}",
    }));
    bundler.onLoad({ filter: /@pyscript.core.src.stdlib\.js$/ }, () => ({
      contents: 'export const stdlib = "", optional = ""',
    }));
    bundler.onLoad({ filter: /polyscript.esm.listeners\.js$/ }, () => ({
      contents: "export const env = {}, listener = () => {}, addAllListeners = () => {}",
    }));
    bundler.onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    );
  },
};

// The table's protocol cannot wait for a promise. These functions are async in name only: if a
// later release awaits anything in them, esbuild refuses it.
const synchronousShamir = {
  name: "synchronous-shamir",
  setup(bundler) {
    bundler.onLoad({ filter: /shamir-secret-sharing.esm.index\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("export async ", "export "),
    }));
  },
};

const styles = `@import "./web/shell/boot.css"; @import "./web/styles/index.css";`;

await Promise.all([
  build({
    ...shared,
    entryPoints: {
      loader: "web/shell/loader.js",
      linking: "web/shell/glue/linking/index.js",
      mqtt: "mqtt",
      snapshotter: "web/shell/snapshot/worker.js",
      pyscript: "@pyscript/core",
    },
    entryNames: "[name]-[hash]",
    format: "esm",
    target: "es2022",
    loader: { ".py": "text" },
    alias: {
      "@webreflection/idb-map": "./web/shell/no-indexeddb.js",
      "@webreflection/idb-map/sync": "./web/shell/no-indexeddb.js",
    },
    plugins: [withoutExtras, synchronousShamir],
  }),
  build({
    ...shared,
    entryPoints: ["web/shell/browser-check.js"],
    entryNames: "[name]-[hash]",
    format: "iife",
    target: "es5",
  }),
  build({
    ...shared,
    entryPoints: { still: "web/shell/still/show.js" },
    entryNames: "[name]-[hash]",
    format: "iife",
    target: "es2022",
  }),
  build({
    ...shared,
    stdin: { contents: styles + (await text(process.stdin)), loader: "css", resolveDir: "." },
    entryNames: "styles-[hash]",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    target: ["chrome111", "firefox121", "safari16.4"],
  }),
]).catch(() => process.exit(1)); // esbuild has already said what is wrong
