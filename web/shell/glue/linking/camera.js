// The rear camera, shown in whichever element is #viewfinder just now.
import { decode } from "./courier.js";

const FRAME_MS = 100;
const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 } } };

let stream;
let timer;
let turn = 0;

/** Resolves to the name of the error, if there is one. */
export async function open() {
  close();
  const mine = turn;
  try {
    const granted = await navigator.mediaDevices.getUserMedia(WANTED);
    if (mine === turn) stream = granted;
    else stop(granted); // closed while the browser was asking
  } catch (error) {
    return error.name;
  }
}

/** `listener(text)` hears of each code in view, and `listener()` that the camera is gone. */
export function watch(listener) {
  clearInterval(timer);
  timer = setInterval(() => {
    if (!stream?.active) return listener();
    const video = document.getElementById("viewfinder");
    if (!video) return;
    // A redraw may have replaced or moved the element.
    if (video.srcObject !== stream) Object.assign(video, { srcObject: stream, muted: true });
    if (video.paused) video.play().catch(console.warn);
    if (video.readyState < video.HAVE_CURRENT_DATA || video.closest("[inert]")) return;
    const text = decode(video, video.videoWidth, video.videoHeight);
    if (text !== undefined) listener(text);
  }, FRAME_MS);
}

export function close() {
  turn += 1;
  clearInterval(timer);
  if (stream) stop(stream);
  stream = undefined;
}

function stop(media) {
  for (const track of media.getTracks()) track.stop();
}
