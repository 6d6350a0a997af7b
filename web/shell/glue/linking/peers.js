// Peer connections by number, each with one data channel and no STUN or TURN server.
const GATHER_MS = 3000;
const FLUSH_MS = 1000;

const peers = new Map();
let count = 0;
let foundation = 100;

/** `listener(link, event, bytes)` hears of "open", "message" and "close". */
export function create(listener) {
  const link = ++count;
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel("table", { negotiated: true, id: 0 });
  channel.binaryType = "arraybuffer";
  const tell = (...news) => peers.has(link) && listener(link, ...news);
  channel.onopen = () => tell("open");
  channel.onclose = () => tell("close");
  channel.onmessage = ({ data }) => data instanceof ArrayBuffer && tell("message", data);
  peers.set(link, { connection, channel });
  return link;
}

async function describe(connection) {
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve();
    setTimeout(resolve, GATHER_MS); // with no network, the end may never be reported
  });
  await connection.setLocalDescription();
  await gathered;
  return connection.localDescription.sdp;
}

export async function offer(link) {
  return describe(peers.get(link).connection);
}

export async function answer(link, sdp) {
  const { connection } = peers.get(link);
  await connection.setRemoteDescription({ type: "offer", sdp });
  return describe(connection);
}

export async function accept(link, sdp) {
  const peer = peers.get(link);
  peer.candidates = sdp.match(/candidate:.*/g);
  await peer.connection.setRemoteDescription({ type: "answer", sdp });
}

// ICE gives up after 15 s. A candidate under a new foundation counts as new, and starts it again.
export function knock(link) {
  const { connection, candidates } = peers.get(link);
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

export function close(link) {
  const { connection, channel } = peers.get(link);
  peers.delete(link);
  // Closing the channel first lets a last message out.
  channel.close();
  setTimeout(() => connection.close(), FLUSH_MS);
}
