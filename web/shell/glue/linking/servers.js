// The relays and STUN servers that the page names. `kraken-table export` and `serve` change them.
const named = (name) => document.querySelector(`meta[name=${name}]`).content;
const listed = (name) => named(name).match(/\S+/g) ?? [];

export const mqttBundle = new URL(named("mqtt"), location.href).href;
export const relays = listed("relays").map(
  (url) => new URL(url, location.href.replace(/^http/, "ws")),
);
export const stun = listed("stun");
