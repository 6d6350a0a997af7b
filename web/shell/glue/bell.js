// A ship's bell, struck twice.
const PITCH_HZ = 880;
const STRIKES_S = [0, 0.28];
// A bell's overtones are not harmonic: [ratio to the pitch, loudness, seconds to fade].
const PARTIALS = [
  [0.5, 0.06, 1.6],
  [1, 0.2, 1.4],
  [1.19, 0.08, 1],
  [2, 0.1, 0.7],
  [2.74, 0.06, 0.4],
  [4.07, 0.03, 0.2],
];

let audio;

function strike(time) {
  for (const [ratio, loudness, fade] of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency: PITCH_HZ * ratio });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, time);
    volume.gain.exponentialRampToValueAtTime(0.0001, time + fade);
    tone.connect(volume).connect(audio.destination);
    tone.start(time);
    tone.stop(time + fade);
  }
}

export function ring() {
  navigator.vibrate?.(120);
  audio ??= new AudioContext();
  audio.resume().catch(console.warn);
  for (const delay of STRIKES_S) strike(audio.currentTime + delay);
}
