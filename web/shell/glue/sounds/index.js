// The sounds of the show, all synthesised. kraken_table_web/ports/sounds.py names them.
export { cut, play } from "./player.js";
export { sea } from "./sea.js";
