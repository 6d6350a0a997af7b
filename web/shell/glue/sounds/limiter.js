// The way to the speaker. It rounds off peaks, so that sounds which overlap cannot clip.
const KNEE = 0.5; // anything quieter passes unchanged
const HEADROOM = 4;
const POINTS = 1025;

const limiters = new WeakMap();

function soften(sample) {
  const over = Math.abs(sample) - KNEE;
  return over < 0 ? sample : Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)));
}

export function limiter(audio) {
  if (!limiters.has(audio)) {
    const curve = Float32Array.from({ length: POINTS }, (_, at) =>
      soften(HEADROOM * ((2 * at) / (POINTS - 1) - 1)),
    );
    const input = new GainNode(audio, { gain: 1 / HEADROOM });
    input.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
    limiters.set(audio, input);
  }
  return limiters.get(audio);
}
