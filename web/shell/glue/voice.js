// Speech, chimes and surf. All three are made on the device, so all work offline.
import { insistOn, wake } from "./audio.js";
import { startWaves } from "./sounds/waves.js";

const CHIME_GAP_S = 0.32;
const CHIME_FADE_S = 1.5;
const SURF = { loudness: 0.4, swell: 1 }; // its troughs stay loud enough to mask

const speech = globalThis.speechSynthesis;
const listeners = [];
const failed = new Set();
let utterance; // kept, as a browser may drop one that nothing refers to
let sea;

function changed() {
  for (const listener of listeners) listener();
}

export function onChange(listener) {
  listeners.push(listener);
}

export const inFront = () => !document.hidden;

// A URI alone need not be unique.
const idOf = (voice) => `${voice.voiceURI} ${voice.lang}`;

// Any other would send the text to a server, and fall silent at sea.
function localVoices() {
  if (!speech) return [];
  // Not before it is needed: asking wakes the system's speech service.
  speech.onvoiceschanged = changed;
  return speech.getVoices().filter((voice) => voice.localService && !failed.has(idOf(voice)));
}

/** The fields of each Speaker. */
export const speakers = () =>
  JSON.stringify(localVoices().map((it) => [idOf(it), it.name ?? "", it.lang, it.default]));

function stopSpeaking() {
  if (speech?.speaking || speech?.pending) speech.cancel();
}

export function say(text, id) {
  const voice = localVoices().find((it) => idOf(it) === id);
  if (!voice) return; // the browser's own choice might send the text to a server
  stopSpeaking();
  utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onerror = ({ error }) => {
    if (["interrupted", "canceled", "not-allowed"].includes(error)) return;
    failed.add(id);
    changed();
  };
  speech.speak(utterance);
}

export function chime(...pitches) {
  const audio = wake();
  if (!audio) return;
  for (const [place, frequency] of pitches.entries()) {
    const time = audio.currentTime + place * CHIME_GAP_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.5, time);
    volume.gain.exponentialRampToValueAtTime(0.001, time + CHIME_FADE_S);
    tone.connect(volume).connect(audio.destination);
    insistOn(tone);
    tone.start(time);
    tone.stop(time + CHIME_FADE_S);
  }
}

export function surf() {
  const audio = wake();
  if (sea || !audio) return;
  sea = startWaves(audio, SURF);
  insistOn(sea.source); // or the silent switch would mute the surf and leave the voice
}

export function hush() {
  stopSpeaking();
  sea?.stop();
  sea = undefined;
}
