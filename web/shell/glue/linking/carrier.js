// QR codes both ways, picture files, sharing and the clipboard.
import encodeQR from "qr";
import decodeQR from "qr/decode.js";
import { pick } from "../picker.js";

const MAX_SIDE = 2048;
const DENSE_LENGTH = 220; // past this, larger squares help a camera more than redundancy does
const THOROUGH = { effort: Infinity, timeLimit: 3000 };

const canvas = document.createElement("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true });

export function draw(text) {
  const ecc = text.length > DENSE_LENGTH ? "low" : "medium";
  return `data:image/svg+xml,${encodeURIComponent(encodeQR(text, "svg", { border: 4, ecc }))}`;
}

/** The text of the QR code in an image or a video's frame, if there is one. */
export function decode(source, width, height, options) {
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  canvas.width = width * scale;
  canvas.height = height * scale;
  try {
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), options);
  } catch {
    return undefined; // the reader throws when it finds none
  }
}

export function pickPicture(listener) {
  pick("image/*", async (file) => {
    const image = await createImageBitmap(file).catch(console.warn);
    listener(image && decode(image, image.width, image.height, THOROUGH));
    image?.close();
  });
}

export function share(url) {
  navigator.share?.({ url }).catch(() => {}); // cancelling is an error too
  return Boolean(navigator.share);
}

export { copy } from "../clipboard.js";
