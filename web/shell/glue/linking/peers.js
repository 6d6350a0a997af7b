// Peer connections by number, each with one data channel. Only a room's ask a STUN server.
import { sleep } from "../../sleep.js";
import { loadCertificate } from "./certificate.js";
import * as pulse from "./pulse.js";
import { stun } from "./servers.js";

const GATHER_MS = 3000;
const DECOY_MS = 4000;
const DECOYS = 150;
const FLUSH_MS = 1000;
const SWEEP_EVERY = 100;
const SWEEP_BYTES = 64 * 2 ** 20;

const peers = new Map();
let count = 0;
let foundation = 100;
let certificate;
let traits;
let nearby;

function connect(servers = []) {
  const iceServers = servers.map((urls) => ({ urls }));
  const connection = new RTCPeerConnection({ iceServers, certificates: [certificate] });
  const channel = connection.createDataChannel("table", { negotiated: true, id: 0 });
  return { connection, channel };
}

async function answerAs(connection, user, password) {
  const { type, sdp } = await connection.createAnswer();
  const agreed = sdp.replace(/(ice-ufrag:)\S+/g, (_, name) => name + user);
  return { type, sdp: agreed.replace(/(ice-pwd:)\S+/g, (_, name) => name + password) };
}

// Rewriting one's own credentials is not standard, so only a trial shows whether it is allowed.
async function findTraits() {
  certificate = await loadCertificate();
  const [{ connection: near }, { connection: far }] = [connect(), connect()];
  try {
    const offer = await near.createOffer();
    await far.setRemoteDescription(offer);
    const takesCredentials = await far
      .setLocalDescription(await answerAs(far, "rewritten", "rewritten".repeat(3)))
      .then(
        () => far.localDescription.sdp.includes("ice-ufrag:rewritten"),
        () => false,
      );
    return { fingerprint: offer.sdp.match(/fingerprint:sha-256 (\S+)/i)[1], takesCredentials };
  } finally {
    near.close();
    far.close();
  }
}

/** Comes before all else. */
export function prepare() {
  navigator.permissions?.query({ name: "local-network-access" }).then(
    (status) => {
      nearby = status;
    },
    () => {}, // most browsers have no such permission
  );
  traits ??= findTraits();
  return traits;
}

export const nearbyRefused = () => nearby?.state === "denied";

/** `listener(link, event, bytes)` hears of "open", "message" and "close". */
export function create(listener, withStun) {
  const link = ++count;
  // Chromium allows 500 connections, and counts closed ones until it collects garbage. Asking for
  // much memory makes it do so, and costs none while it stays untouched.
  if (link % SWEEP_EVERY === 0) new ArrayBuffer(SWEEP_BYTES);
  const { connection, channel } = connect(withStun ? stun : []);
  channel.binaryType = "arraybuffer";
  const tell = (...news) => peers.has(link) && listener(link, ...news);
  channel.onopen = () => tell("open");
  channel.onclose = () => tell("close");
  channel.onmessage = ({ data }) => {
    if (data instanceof ArrayBuffer && !pulse.takes(link, data)) tell("message", data);
  };
  peers.set(link, { connection, channel });
  return link;
}

async function describe(connection, description) {
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve();
    setTimeout(resolve, GATHER_MS); // with no network, the end may never be reported
  });
  await connection.setLocalDescription(description);
  await gathered;
  return connection.localDescription.sdp;
}

export async function offer(link) {
  return describe(peers.get(link).connection);
}

async function hear(peer, type, sdp) {
  peer.candidates = sdp.match(/candidate:.*/g) ?? [];
  await peer.connection.setRemoteDescription({ type, sdp });
}

export async function answer(link, sdp, user, password) {
  const peer = peers.get(link);
  await hear(peer, "offer", sdp);
  return describe(peer.connection, user && (await answerAs(peer.connection, user, password)));
}

export async function accept(link, sdp) {
  const peer = peers.get(link);
  // To replace an answer, the same offer is made again.
  if (peer.connection.signalingState === "stable") await peer.connection.setLocalDescription();
  await hear(peer, "answer", sdp);
  if (!peer.candidates.length && /Firefox\//.test(navigator.userAgent)) keepListening(peer);
}

// Firefox closes a connection for good after 5 s with no address to try. So a listener is given
// its own host's discard port again and again, until it is time for the app to make a new one.
async function keepListening({ connection }) {
  const [, host] = connection.localDescription.sdp.match(/ udp \d+ (\S+) /i) ?? [];
  for (let left = DECOYS; left && /new|checking/.test(connection.iceConnectionState); left -= 1) {
    const candidate = `candidate:${++foundation} 1 udp ${left} ${host} 9 typ host`;
    connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(console.warn);
    await sleep(DECOY_MS);
  }
}

export const isAnswered = (link) =>
  ["connected", "completed"].includes(peers.get(link).connection.iceConnectionState);

// ICE gives up after 15 s. A candidate under a new foundation counts as new, and starts it again.
export function knock(link) {
  const { connection, candidates = [] } = peers.get(link);
  if (connection.connectionState !== "failed") return;
  for (const line of candidates) {
    const candidate = line.replace(/:\d+/, `:${++foundation}`);
    connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(console.warn);
  }
}

export function send(link, bytes) {
  try {
    peers.get(link).channel.send(bytes);
  } catch (error) {
    console.warn(error); // closing, or its queue is full: the protocol sends again
  }
}

export const startRepeating = (...terms) => pulse.start(send, ...terms);
export { repeat, stop as stopRepeating } from "./pulse.js";

export function close(link) {
  const { connection, channel } = peers.get(link);
  peers.delete(link);
  // Closing the channel first lets a last message out.
  channel.close();
  setTimeout(() => connection.close(), FLUSH_MS);
}
