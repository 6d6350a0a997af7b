// Keeps watch on the offline cache and on updates. `report` gets fields of OfflineStatus.
import * as offline from "./offline.js";
import * as snapshots from "./snapshot/index.js";

let report;
let stowing = false;
const spoken = new Set(); // since this page opened

/** A quiet check says nothing until it has its verdict. */
export async function stow({ quiet = false } = {}) {
  if (stowing) return;
  stowing = true;
  if (!quiet) report({ cache: "checking", files_verified: 0 });
  const count = ({ verified = 0, files = 0 }) => ({ files_verified: verified, files });
  let verdict;
  for (let covered; covered !== spoken.size; ) {
    covered = spoken.size; // another language may be chosen meanwhile
    verdict = await offline.stow([...spoken], (progress) => quiet || report(count(progress)));
  }
  report({ cache: verdict.state, ...count(verdict), ...(verdict.behind && { update: "waiting" }) });
  stowing = false;
  if (verdict.state === "ready") snapshots.makeIfMissing();
}

/** From now on, "ready" and every update include the files of this language. */
export function keepLanguage(code) {
  if (spoken.has(code)) return;
  spoken.add(code);
  if (!report) return;
  report({ cache: "checking" }); // a quiet check may be under way
  stow();
}

export async function takeUpdate() {
  if (await offline.takeUpdate()) location.reload();
  else report({ update: "blocked" });
}

export function watch(listener) {
  report = listener;
  stow();
  offline.onUpdateWaiting(() => report({ update: "waiting" }));
  const lookAgain = () => {
    stow({ quiet: true });
    offline.lookForUpdate();
  };
  addEventListener("online", lookAgain);
  // An installed app may stay open for weeks, and the browser evicts without a word.
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
}
