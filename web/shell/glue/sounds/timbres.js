// The few ways of making a noise from which every instrument and effect is built.

/** The shape of something struck. */
export const struck = (seconds) => [0.002, 0, seconds];

export const tone = (wave, hz, gain, shape, rest) => ({ wave, hz, gain, shape, ...rest });

/** A band of noise, about as loud as a tone of the same gain however narrow it is. */
export function hiss(hz, Q, gain, shape, rest) {
  const middle = Array.isArray(hz) ? Math.sqrt(hz[0][1] * hz.at(-1)[1]) : hz;
  const filters = [["bandpass", hz, Q]];
  return { wave: "noise", gain: gain * Math.sqrt((20000 * Q) / middle), shape, filters, ...rest };
}

/** Wood or metal, whose overtones are not harmonic: [ratio to the pitch, gain, seconds to fade]. */
export const ringing = (hz, partials) =>
  partials.map(([ratio, gain, seconds]) => tone("sine", hz * ratio, gain, struck(seconds)));

/** A buzz through resonances, as in a throat or a creaking plank: [curve of hertz, Q, gain]. */
export const resonant = (hz, resonances, shape, rest) =>
  resonances.map(([centre, Q, gain]) =>
    tone("sawtooth", hz, gain, shape, { filters: [["bandpass", centre, Q]], ...rest }),
  );
