// Makes a poster's PNG, and shows, shares or saves it. A call that fails answers with the cause.
import { download } from "../files.js";
import { paint } from "./layout.js";

let picture; // a file, and the same as a data: address, which the page's policy lets an image have
let turns = 0;

const png = (parts, name) => new File(parts, name, { type: "image/png" });

export async function draw(poster, credit, name) {
  const turn = ++turns;
  try {
    const canvas = await paint(JSON.parse(poster), credit);
    const blob = await new Promise((done) => canvas.toBlob(done));
    canvas.width = 0; // iOS counts a canvas's memory until it is collected
    if (!blob) throw new Error("The canvas gave no picture.");
    const reader = new FileReader();
    await new Promise((onload, onerror) =>
      Object.assign(reader, { onload, onerror }).readAsDataURL(blob),
    );
    if (turn === turns) picture = { file: png([blob], name), src: reader.result };
    return "";
  } catch (error) {
    return `${error}`;
  }
}

export const canShare = () => Boolean(navigator.canShare?.({ files: [png(["-"], "poster.png")] }));

export async function share() {
  try {
    await navigator.share({ files: [picture.file] });
    return "";
  } catch (error) {
    // The sheet was dismissed, or is still open from the tap before.
    return ["AbortError", "InvalidStateError"].includes(error.name) ? "" : `${error}`;
  }
}

export function save() {
  try {
    download(picture.file.name, picture.file);
    return "";
  } catch (error) {
    return `${error}`;
  }
}

// The image lies in a shadow, so that its megabytes never pass through Python or a patch.
customElements.define(
  "poster-preview",
  class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot || !picture) return;
      const image = Object.assign(new Image(), { src: picture.src, alt: "", part: "picture" });
      this.attachShadow({ mode: "open" }).append(image);
    }
  },
);
