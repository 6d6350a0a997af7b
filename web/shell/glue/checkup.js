// For "Check this phone". It stands apart from the linking bundle, which may be what is broken.
import { plan } from "../plan.js";
import { sleep } from "../sleep.js";

const FRAME_MS = 8000;
const ESTIMATE_MS = 2000;
const REFUSALS = ["NotAllowedError", "SecurityError"];

let stream;
let turn = 0;

// The folders of the app's own wheels are named by their contents.
const build = () =>
  JSON.stringify(plan.wheels)
    .match(/\w+(?=\/kraken_table)/g)
    ?.join("+") ?? "unknown";

/** The fields of checkup.ports.Particulars. */
export async function particulars() {
  const asked = navigator.storage?.estimate?.().catch(console.warn);
  const room = await Promise.race([asked, sleep(ESTIMATE_MS)]);
  return JSON.stringify({
    user_agent: navigator.userAgent,
    build: build(),
    width: innerWidth,
    height: innerHeight,
    secure: isSecureContext,
    free_megabytes: room?.quota ? Math.floor((room.quota - room.usage) / 1e6) : null,
  });
}

function stop(media) {
  for (const track of media?.getTracks() ?? []) track.stop();
}

export async function openCamera() {
  if (!isSecureContext) return "insecure";
  closeCamera();
  const mine = turn;
  try {
    const granted = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment" },
    });
    if (mine !== turn) {
      stop(granted); // closed while the browser was asking
      return "none";
    }
    stream = granted;
  } catch (error) {
    return REFUSALS.includes(error.name) ? "refused" : "none";
  }
  const video = document.createElement("video");
  Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
  await Promise.race([video.play().catch(console.warn), sleep(FRAME_MS)]);
  const seen = video.videoWidth > 0;
  video.srcObject = null;
  return seen ? "picture" : "no-picture";
}

export function closeCamera() {
  turn += 1;
  stop(stream);
  stream = undefined;
}

export { copy } from "./clipboard.js";
export { tryWakeLock } from "./wake-lock.js";
