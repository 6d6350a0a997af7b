// libsodium, QR codes and WebRTC, which a start on one phone never needs.
import { plan } from "../plan.js";

export const loadLinking = () => import(new URL(plan.linking, location.href).href);
