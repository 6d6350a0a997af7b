// The manifest's shortcut that opened the app. It leaves the address at once, or a reload in
// mid-game would go back to it.
const address = new URL(location.href);
const name = address.searchParams.get("play") ?? "";

export const read = () => name;

if (name) {
  address.searchParams.delete("play");
  history.replaceState(history.state, "", address);
}
