import sodium from "libsodium-wrappers";

export async function loadSodium() {
  await sodium.ready;
  return sodium;
}
