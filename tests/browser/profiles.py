"""Chromium, made to behave as phones are reported to. No real phone was tried."""

# Chrome is reported to be making this the rule.
REFUSES_CREDENTIALS = "--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/"

# Playwright's own calls count as taps to the browser, so this keeps its own count.
_NOTHING_WITHOUT_A_TAP = """{
  let tappedAt = -Infinity;
  addEventListener("touchend", () => { tappedAt = performance.now() }, true);
  const justTapped = () => performance.now() - tappedAt < 1000;
  if (globalThis.UserActivation) {
    Object.defineProperty(UserActivation.prototype, "isActive", { get: justTapped });
  }
  delete Navigator.prototype.vibrate;

  globalThis.wakeLocks = [];
  if (globalThis.WakeLock) WakeLock.prototype.request = async () => {
    if (!justTapped()) throw new DOMException("", "NotAllowedError");
    wakeLocks.push({ released: false, release() { this.released = true } });
    return wakeLocks.at(-1);
  };

  globalThis.audioContexts = [];
  navigator.audioSession = { type: "auto" };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audioContexts.push(this);
      if (!justTapped()) this.suspend();
    }
    resume() {
      return justTapped() || this.state === "running" ? super.resume() : new Promise(() => {});
    }
  };
}"""

# The page is not told that its sockets have gone: it must find that out by the silence.
_HIDING_SUSPENDS = """{
  let hidden = false;
  const [connections, channels, due] = [[], [], []];
  Object.defineProperty(document, "hidden", { get: () => hidden });
  Object.defineProperty(document, "visibilityState", { get: () => hidden ? "hidden" : "visible" });

  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    connections.push(this);
    channels.push(createDataChannel.apply(this, options));
    return channels.at(-1);
  };

  const [once, repeatedly] = [setTimeout, setInterval];
  globalThis.setTimeout = (callback, ms, ...rest) =>
    once(() => (hidden ? due.push(() => callback(...rest)) : callback(...rest)), ms);
  globalThis.setInterval = (callback, ms) => repeatedly(() => hidden || callback(), ms);

  globalThis.hidePage = async () => {
    hidden = true;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    for (const lock of wakeLocks) lock.release();
    for (const audio of audioContexts) audio.suspend();
    await new Promise((resolve) => once(resolve, 200)); // iOS gives a page a moment
    for (const channel of channels.splice(0)) channel.onclose = channel.onmessage = null;
    for (const connection of connections.splice(0)) connection.close();
  };
  globalThis.showPage = () => {
    hidden = false;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    for (const callback of due.splice(0)) once(callback);
  };
}"""

# A script for Fleet.open, to come before any other that wraps the timers.
IPHONE = _NOTHING_WITHOUT_A_TAP + _HIDING_SUSPENDS
