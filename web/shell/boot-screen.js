// The first screen: progress while the app starts, or why it did not.

const part = (name) => document.getElementById(`boot-${name}`);
const screen = document.getElementById("boot");
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

// The share of the bar that the download fills; the stages below fill the rest.
const DOWNLOAD_SHARE = 0.7;
const STAGES = {
  stow: [0.72, "Stowing for the voyage"],
  python: [0.76, "Waking Python"],
  wheels: [0.88, "Taking on the rules"],
  app: [0.96, "Calling the crew"],
};

const REASONS = {
  browser: "This browser cannot run the game’s WebAssembly. Update it, or try another browser.",
  unreachable: "Part of the app could not be fetched. Connect to the internet and try again.",
  missing: "Part of the app is missing from the site. It may be in the middle of an update.",
  damaged: "Part of the app arrived damaged. Try again, on another network if it keeps happening.",
  stalled: "The download has stalled. Check your connection and try again.",
  slow: "Starting is taking far too long. Close other apps or tabs and try again.",
  crashed: "The app hit an error while starting. Your saved games are untouched.",
};

/** A failed start whose cause is known: `reason` is a key of REASONS. */
export class StartError extends Error {
  constructor(reason, details) {
    super(details);
    this.reason = reason;
  }
}

/** The files of this build and their roles, as the build wrote them into the page. */
export const plan = JSON.parse(screen.dataset.plan);

export function open(retry) {
  screen.dataset.state = "loading";
  part("retry").addEventListener("submit", (event) => {
    event.preventDefault();
    retry();
  });
}

export function showDownload(bytes, total) {
  part("progress").value = (DOWNLOAD_SHARE * bytes) / total;
  part("amount").textContent = `${megabytes(bytes)} of ${megabytes(total)} MB`;
}

export function showStage(name) {
  [part("progress").value, part("stage").textContent] = STAGES[name];
}

export function showFailure(error) {
  if (!screen.isConnected || screen.dataset.state === "failed") return;
  console.error("Failed to start:", error);
  part("reason").textContent = REASONS[error?.reason ?? "crashed"];
  part("trace").textContent = error?.message ?? error;
  part("details").hidden = false;
  screen.dataset.state = "failed";
}

export function close() {
  screen.remove();
  document.documentElement.dataset.ready = "";
}
