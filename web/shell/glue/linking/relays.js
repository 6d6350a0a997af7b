// Several MQTT brokers as one: everything is sent through each, so that any of them can die.
import { Broker } from "./broker.js";
import { relays, stun } from "./servers.js";

const PROBE_MS = 3_000;

export const page = new URL(".", location.href).href;
export const isOwn = relays.length === 1 && relays[0].host === location.host;
export const hosts = [
  ...new Set([...relays.map((url) => url.hostname), ...stun.map((url) => url.split(":")[1])]),
];

/** Asks the app's own host for the one file that the offline cache does not hold. */
async function whyDown() {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
  const response = await fetch("sw.js", { ...options, redirect: "manual" }).catch(() => {});
  if (/script/.test(response?.headers.get("Content-Type"))) return "down";
  if (!response && !navigator.onLine) return "offline";
  return isOwn ? "down" : "portal";
}

export function connect(delivered, statusIs) {
  const stop = new AbortController();
  const noneIsLeft = () => !stop.signal.aborted && brokers.every(({ state }) => state === "down");

  async function changed({ state }) {
    if (state === "up") return statusIs("up");
    if (!noneIsLeft()) return;
    const why = await whyDown();
    if (noneIsLeft()) statusIs(why);
  }

  const brokers = relays.map((url) => new Broker(url.href, delivered, changed));
  const each =
    (method) =>
    (...values) => {
      for (const broker of brokers) broker[method](...values);
    };
  const { signal } = stop;
  addEventListener("online", each("wake"), { signal });
  navigator.connection?.addEventListener("change", each("doubt"), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || each("wake")(), {
    signal,
  });
  return {
    subscribe: (topics) => each("subscribe")(JSON.parse(topics)),
    publish: each("publish"),
    doubt: each("doubt"),
    close() {
      stop.abort();
      each("close")();
    },
  };
}
