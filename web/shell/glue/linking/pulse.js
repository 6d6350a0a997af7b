// While a table only talks, its heartbeats are all alike. They are sent and heard here, as each
// call into Python would cost more than all the rest.
const BEAT_MS = 1000;

const beats = new Map(); // by link
let timer;

export function repeat(link, ours, theirs, quietMs) {
  beats.set(link, { ours, theirs, heard: performance.now() - quietMs });
}

/** `alarm` is called after `longestMs`, or once any link has been quiet for `lateMs`. */
export function start(send, alarm, longestMs, lateMs) {
  const until = performance.now() + longestMs;
  const sendAll = () => {
    for (const [link, { ours }] of beats) send(link, ours);
  };
  sendAll();
  timer = setInterval(() => {
    sendAll();
    const now = performance.now();
    if (now < until && [...beats.values()].every(({ heard }) => now - heard < lateMs)) return;
    clearInterval(timer); // even if Python has died, which the others must then notice
    alarm();
  }, BEAT_MS);
}

/** Whether this message is the expected beat, of which nobody else need hear. */
export function takes(link, buffer) {
  const beat = beats.get(link);
  if (beat?.theirs.length !== buffer.byteLength) return false;
  if (!new Uint8Array(buffer).every((byte, at) => byte === beat.theirs[at])) return false;
  beat.heard = performance.now();
  return true;
}

/** Gives each link and the milliseconds since it was heard, as JSON. */
export function stop() {
  clearInterval(timer);
  const quiet = [...beats].map(([link, { heard }]) => [link, performance.now() - heard]);
  beats.clear();
  return JSON.stringify(quiet);
}
