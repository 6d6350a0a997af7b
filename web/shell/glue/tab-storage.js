export const ROOM_LINK = "kraken-table/room-link";

/** Uses what this tab keeps across a reload. With site data blocked, it keeps nothing. */
export function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
