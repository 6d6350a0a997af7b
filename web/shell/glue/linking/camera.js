// A camera, shown in whichever element is #viewfinder just now.
import { decode } from "./carrier.js";

const FRAME_MS = 100;
const BLANK_FRAMES = 50; // a camera takes a second or two to start

let stream;
let timer;
let turn = 0;

/** Resolves to the name of the error, if there is one. */
export async function open(front) {
  close();
  const mine = turn;
  try {
    const video = { facingMode: front ? "user" : "environment", width: { ideal: 1280 } };
    const granted = await navigator.mediaDevices.getUserMedia({ video });
    if (mine === turn) stream = granted;
    else stop(granted); // closed while the browser was asking
  } catch (error) {
    return error.name;
  }
}

/** `listener(event, text)` hears of each "code" in view, or that the camera is "lost" or "blank". */
export function watch(listener) {
  clearInterval(timer);
  let blank = 0;
  timer = setInterval(() => {
    if (document.hidden) return;
    if (!stream?.active) return listener("lost");
    const video = document.getElementById("viewfinder");
    if (!video) return;
    // A redraw may have replaced or moved the element.
    if (video.srcObject !== stream) Object.assign(video, { srcObject: stream, muted: true });
    if (video.paused) video.play().catch(console.warn);
    const dark = video.readyState < video.HAVE_CURRENT_DATA || stream.getVideoTracks()[0].muted;
    blank = dark ? blank + 1 : 0;
    if (blank === BLANK_FRAMES) return listener("blank");
    if (dark || video.closest("[inert]")) return;
    const text = decode(video, video.videoWidth, video.videoHeight);
    if (text !== undefined) listener("code", text);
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
