// What only linked phones need. It is a bundle of its own, which ../index.js loads on demand.
// kraken_table_web/adapters/linking_glue.py gives it types.
export * as shamir from "shamir-secret-sharing";
export * as camera from "./camera.js";
export * as carrier from "./carrier.js";
export * as peers from "./peers.js";
export * as relays from "./relays.js";
export { loadSodium } from "./sodium.js";
export { wakings } from "./wakings.js";
