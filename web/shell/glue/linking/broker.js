// One MQTT broker, which may be slow, dead or hostile. It is tried until it is closed.
import { mqttBundle } from "./servers.js";

const PATIENCE_MS = 6_000;
const DOUBT_MS = 3_000;
const LONGEST_PAUSE_MS = 16_000;
const MAX_BYTES = 16_500; // a frame, sealed
const MAX_PER_SECOND = 1_000; // the rest of a flood never reaches Python
const OPTIONS = {
  protocolVersion: 4,
  keepalive: 30,
  connectTimeout: PATIENCE_MS,
  reconnectPeriod: 0,
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native", // the other kind needs a worker that the page's policy forbids
};

export class Broker {
  state = "connecting"; // only at first; then "up" or "down"
  #client;
  #topics = [];
  #timer;
  #upAt;
  #pause = 0;
  #doubted = Number.NEGATIVE_INFINITY;
  #second = { at: 0, messages: 0 };
  #closed = false;

  constructor(url, delivered, changed) {
    Object.assign(this, { url, delivered, changed });
    this.#connect();
  }

  subscribe(topics) {
    const fresh = topics.filter((topic) => !this.#topics.includes(topic));
    const stale = this.#topics.filter((topic) => !topics.includes(topic));
    this.#topics = topics;
    if (!this.#client?.connected) return;
    if (fresh.length) this.#client.subscribe(fresh);
    if (stale.length) this.#client.unsubscribe(stale);
  }

  publish(topic, bytes) {
    if (this.state === "up") this.#client.publish(topic, bytes);
  }

  /** After a lock or a change of network, a dead socket may look open for minutes. */
  doubt() {
    if (this.state !== "up" || performance.now() < this.#doubted + PATIENCE_MS) return;
    this.#doubted = performance.now();
    this.#confirm(DOUBT_MS);
  }

  wake() {
    this.#pause = 0;
    this.#doubted = Number.NEGATIVE_INFINITY;
    if (this.state === "down") this.#connect();
    else this.doubt();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#client?.end(); // in good order, which lets a last message out
    this.#client = undefined;
    this.state = "down";
  }

  async #connect() {
    const library = await import(mqttBundle).catch(console.warn);
    if (this.#closed) return;
    this.#drop();
    let client;
    try {
      client = this.#client = library.default.connect(this.url, OPTIONS);
    } catch (error) {
      console.warn(error); // no library, or a ws: address on an https page
      return this.#lost();
    }
    const ours =
      (listener) =>
      (...news) =>
        client === this.#client && listener(...news);
    client.on(
      "connect",
      ours(() => this.#confirm(PATIENCE_MS)),
    );
    client.on(
      "message",
      ours((topic, bytes) => this.#heard(topic, bytes)),
    );
    client.on(
      "close",
      ours(() => this.#lost()),
    );
    client.on(
      "error",
      ours(() => this.#lost()),
    );
  }

  /** Subscribing has an answer, and doing it again is harmless. */
  #confirm(patience) {
    const client = this.#client;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), patience);
    client.subscribe(this.#topics, (error) => {
      if (error || client !== this.#client) return;
      clearTimeout(this.#timer);
      if (this.state !== "up") this.#become("up");
    });
  }

  #heard(topic, bytes) {
    const at = Math.floor(performance.now() / 1000);
    if (at !== this.#second.at) this.#second = { at, messages: 0 };
    if (bytes.length > MAX_BYTES || ++this.#second.messages > MAX_PER_SECOND) return;
    this.delivered(topic, new Uint8Array(bytes)); // Pyodide does not know a Buffer
  }

  #lost() {
    this.#drop();
    // One that has only just come up may be throwing us out, and gets no quicker try for it.
    if (performance.now() > this.#upAt + LONGEST_PAUSE_MS) this.#pause = 0;
    this.#upAt = undefined;
    this.#timer = setTimeout(() => this.#connect(), this.#pause);
    this.#pause = Math.min(2 * this.#pause || 1000, LONGEST_PAUSE_MS);
    this.#become("down");
  }

  #drop() {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#timer);
    client?.end(true);
  }

  #become(state) {
    this.state = state;
    if (state === "up") this.#upAt = performance.now();
    this.changed(this);
  }
}
