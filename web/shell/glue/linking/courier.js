// QR codes both ways, picture files and the clipboard.
import encodeQR from "qr";
import decodeQR from "qr/decode.js";

const MAX_SIDE = 2048;
const THOROUGH = { effort: Infinity, timeLimit: 3000 };

const canvas = document.createElement("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true });

export function draw(text) {
  return `data:image/svg+xml,${encodeURIComponent(encodeQR(text, "svg", { border: 4 }))}`;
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

// Kept in the page, as Safari may forget a loose input while its picker is open.
const picker = Object.assign(document.createElement("input"), {
  type: "file",
  accept: "image/*",
  hidden: true,
});
document.body.append(picker);

export function pickPicture(listener) {
  picker.value = "";
  picker.onchange = async () => {
    const image = await createImageBitmap(picker.files[0]).catch(console.warn);
    listener(image && decode(image, image.width, image.height, THOROUGH));
    image?.close();
  };
  picker.click();
}

export { copy } from "../clipboard.js";
