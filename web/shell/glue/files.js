export function saveFile(download, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

// Cancelling is silent. A file that cannot be read arrives as nothing.
export function pickFile(mostBytes, picked) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () =>
    input.files[0]
      ?.slice(0, mostBytes)
      .arrayBuffer()
      .then(picked, () => picked(undefined)),
  );
  input.click();
}
