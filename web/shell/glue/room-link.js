// The link that the app was opened by. Its secret leaves the address bar at once, so that neither
// Back nor a bookmark brings it again, and waits in the tab's own storage for a reload.
import { inTab, ROOM_LINK } from "./tab-storage.js";

const isLink = () => /^#room=/i.test(location.hash);

let link = inTab((tab) => tab.getItem(ROOM_LINK)) ?? "";

export const read = () => link;

export function keep(text) {
  link = text;
  inTab((tab) => tab.setItem(ROOM_LINK, text));
}

if (isLink()) {
  keep(location.hash);
  history.replaceState(history.state, "", location.pathname + location.search);
}
// A link that is opened in a running app loads nothing by itself.
addEventListener("hashchange", () => isLink() && location.reload());
