// This phone's certificate, by which known phones tell it from a stranger. Its key cannot be read
// out, so it has a database of its own, apart from the texts.
import { createStore, get, set } from "idb-keyval";
import { sleep } from "../../sleep.js";

const DAY_MS = 86_400_000;
const KIND = { name: "ECDSA", namedCurve: "P-256", expires: 365 * DAY_MS }; // the most allowed
const RENEW_MS = 30 * DAY_MS; // so that it does not run out during a trip
const PATIENCE_MS = 3_000; // some browsers neither answer nor refuse

const store = createStore("kraken-table-certificate", "certificate");

/** Where storage fails, it lasts until the page is closed. */
export async function loadCertificate() {
  const attempt = (request) => Promise.race([request().catch(console.warn), sleep(PATIENCE_MS)]);
  const kept = await attempt(async () => get("own", store));
  if (kept?.expires > Date.now() + RENEW_MS) return kept;
  const fresh = await RTCPeerConnection.generateCertificate(KIND);
  await attempt(async () => set("own", fresh, store));
  return fresh;
}
