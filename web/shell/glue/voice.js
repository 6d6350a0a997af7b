// Speech, chimes and surf. All three are made on the device, so all work offline.
const CHIME_GAP_S = 0.32;
const CHIME_FADE_S = 1.5;
const NOISE_S = 5;
const SURF_LOUDNESS = 0.4;
const SURF_FADE_S = 0.3;
// Swells that never line up, so the sea does not sound like a loop: [seconds, depth].
const SWELLS = [
  [6.1, 0.24],
  [9.7, 0.14],
];

const speech = globalThis.speechSynthesis;
const listeners = [];
const failed = new Set();
let utterance; // kept, as a browser may drop one that nothing refers to
let audio;
let sea;

function changed() {
  for (const listener of listeners) listener();
}

export function onChange(listener) {
  listeners.push(listener);
}

export const inFront = () => !document.hidden;

function voiceFor(language) {
  if (!speech) return undefined;
  // Not before it is needed: asking wakes the system's speech service.
  speech.onvoiceschanged = changed;
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const liked = navigator.languages.map((name) => name.toLowerCase());
  const merit = (voice) => 2 * voice.default + liked.includes(tag(voice));
  return speech
    .getVoices()
    .filter((voice) => voice.localService && !failed.has(voice.voiceURI))
    .filter((voice) => tag(voice).split("-")[0] === language)
    .sort((one, other) => merit(other) - merit(one))[0];
}

export const speaks = (language) => Boolean(voiceFor(language));

function stopSpeaking() {
  if (speech?.speaking || speech?.pending) speech.cancel();
}

export function say(text, language) {
  const voice = voiceFor(language);
  if (!voice) return; // the browser's own choice might send the text to a server
  stopSpeaking();
  utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onerror = ({ error }) => {
    if (["interrupted", "canceled", "not-allowed"].includes(error)) return;
    failed.add(voice.voiceURI);
    changed();
  };
  speech.speak(utterance);
}

function wake() {
  if (!globalThis.AudioContext) return false;
  // Or an iPhone's silent switch would mute the surf and leave the voice.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext();
  audio.resume().catch(console.warn);
  return true;
}

export function chime(...pitches) {
  if (!wake()) return;
  for (const [place, frequency] of pitches.entries()) {
    const time = audio.currentTime + place * CHIME_GAP_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.5, time);
    volume.gain.exponentialRampToValueAtTime(0.001, time + CHIME_FADE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(time);
    tone.stop(time + CHIME_FADE_S);
  }
}

export function surf() {
  if (sea || !wake()) return;
  const { sampleRate, currentTime } = audio;
  const buffer = new AudioBuffer({ length: NOISE_S * sampleRate, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const water = new BiquadFilterNode(audio, { type: "lowpass", frequency: 1500, Q: -3 });
  const waves = new GainNode(audio, { gain: 0.75 });
  const volume = new GainNode(audio, { gain: 0 });
  noise.connect(water).connect(waves).connect(volume).connect(audio.destination);
  // A wave grows louder and brighter as it breaks. The troughs stay loud enough to mask.
  const swells = SWELLS.map(([seconds, gain]) => {
    const swell = new OscillatorNode(audio, { frequency: 1 / seconds });
    swell.connect(new GainNode(audio, { gain })).connect(waves.gain);
    swell.connect(new GainNode(audio, { gain: gain * 4000 })).connect(water.detune);
    return swell;
  });
  volume.gain.setTargetAtTime(SURF_LOUDNESS, currentTime, SURF_FADE_S);
  sea = { volume, sources: [noise, ...swells] };
  for (const source of sea.sources) source.start();
}

export function hush() {
  stopSpeaking();
  if (!sea) return;
  sea.volume.gain.setTargetAtTime(0, audio.currentTime, SURF_FADE_S);
  for (const source of sea.sources) source.stop(audio.currentTime + 6 * SURF_FADE_S);
  sea = undefined;
}
