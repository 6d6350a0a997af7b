import { pick } from "./picker.js";

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveFile(name, text) {
  download(name, new Blob([text], { type: "application/json" }));
}

// Cancelling is silent. A file that cannot be read arrives as nothing.
export function pickFile(mostBytes, picked) {
  pick("", (file) =>
    file
      .slice(0, mostBytes)
      .arrayBuffer()
      .then(picked, () => picked(undefined)),
  );
}
