// The ship's bell, and a buzz with it.
import { play } from "./sounds/player.js";

export function ring() {
  navigator.vibrate?.(120);
  play("bell", 0, { outlastsCuts: true }); // it calls a player, whatever is on screen
}
