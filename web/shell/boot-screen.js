// The first screen: progress while the app starts, or why it did not.
import { languageAmong, translate } from "./boot-words.js";
import { markLanguage } from "./glue/language.js";
import { plan } from "./plan.js";

const part = (name) => document.getElementById(`boot-${name}`);
const screen = document.getElementById("boot");

// The share of the bar that the download fills, and where each later stage takes it.
const DOWNLOAD_SHARE = 0.7;
const STAGES = { stow: 0.72, python: 0.76, wheels: 0.88, app: 0.96 };

export const language = languageAmong(plan.words);
/** The keys are those of kraken_table_web/boot_words.py. */
const words = plan.words[language];

/** A failed start whose cause is known: `reason` is a key of the words. */
export class StartError extends Error {
  constructor(reason, details) {
    super(details);
    this.reason = reason;
  }
}

export const isOpen = () => screen.isConnected;

/** By browser-check.js, which runs first. */
export const isTurnedAway = () => screen.dataset.state === "failed";

export function open(retry) {
  markLanguage(language);
  translate(screen, words);
  screen.dataset.state = "loading";
  part("retry").addEventListener("submit", (event) => {
    event.preventDefault();
    retry();
  });
}

let tenths;
export function showDownload(bytes, total) {
  if (!isOpen()) return;
  tenths ??= new Intl.NumberFormat(language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  part("progress").value = (DOWNLOAD_SHARE * bytes) / total;
  part("amount").textContent = words.amount
    .replace("{done}", tenths.format(bytes / 1e6))
    .replace("{all}", tenths.format(total / 1e6));
}

export function showStage(name) {
  if (!isOpen()) return;
  part("progress").value = STAGES[name];
  part("stage").textContent = words[name];
}

export function showFailure(error) {
  if (!isOpen() || screen.dataset.state === "failed") return;
  console.error("Failed to start:", error);
  part("reason").textContent = words[error?.reason ?? "crashed"];
  part("trace").textContent = error?.message ?? error;
  part("details").hidden = false;
  screen.dataset.state = "failed";
}

/** `how` is "snapshot" or "plain". */
export function close(how) {
  screen.remove();
  Object.assign(document.documentElement.dataset, { started: how, ready: "" });
}
