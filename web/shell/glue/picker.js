// The system's file picker. iOS may collect an input that is not in the page before it fires.

/** Calls back with a File. Cancelling is silent. */
export function pick(accept, picked) {
  document.getElementById("picker")?.remove(); // not every browser tells of a cancel
  const input = document.createElement("input");
  Object.assign(input, { id: "picker", type: "file", accept, hidden: true });
  input.onchange = input.oncancel = () => {
    input.remove();
    if (input.files.length) picked(input.files[0]);
  };
  document.body.append(input);
  input.click();
}
