// Everything that Python may call. kraken_table_web/adapters/glue.py gives it types.
import "./zoom.js";

export { ring } from "./bell.js";
export * as catalogues from "./catalogues.js";
export * as checkup from "./checkup.js";
export { writeDays, writeMoment } from "./dates.js";
export * as device from "./device.js";
export { pickFile, saveFile } from "./files.js";
export { languages, setLanguage } from "./language.js";
export { loadLinking } from "./load-linking.js";
export * as page from "./page.js";
export * as poster from "./poster/index.js";
export * as roomLink from "./room-link.js";
export * as sharing from "./sharing.js";
export * as shortcut from "./shortcut.js";
export * as sounds from "./sounds/index.js";
export * as still from "./still.js";
export * as store from "./store.js";
export * as tabs from "./tabs.js";
export * as voice from "./voice.js";
export * as wakeLock from "./wake-lock.js";
