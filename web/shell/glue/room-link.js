// The link that the app was opened by. Its secret leaves the address bar at once, so that neither
// Back nor a bookmark brings it again, and waits in the tab's own storage for a reload.
import { inTab } from "./tab-storage.js";

const KEY = "kraken-table/room-link";

const isLink = () => /^#room=/i.test(location.hash);

let link = inTab((tab) => tab.getItem(KEY)) ?? "";

export const read = () => link;

export function keep(text) {
  link = text;
  inTab((tab) => tab.setItem(KEY, text));
}

if (isLink()) {
  keep(location.hash);
  history.replaceState(history.state, "", location.pathname + location.search);
}
// A link that is opened in a running app loads nothing by itself.
addEventListener("hashchange", () => isLink() && location.reload());
