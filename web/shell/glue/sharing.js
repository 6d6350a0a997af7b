// Passing the app itself on to other phones.
import { copy } from "./clipboard.js";
import { loadLinking } from "./load-linking.js";

export const address = () => new URL(".", location.origin + location.pathname).href;

export const draw = (text) =>
  loadLinking().then(
    ({ carrier }) => carrier.draw(text),
    () => "",
  );

export async function send(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error.name === "AbortError") return "shared";
    return (await copy(text)) ? "copied" : "refused";
  }
}
