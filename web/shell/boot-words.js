// The first screen's language. browser-check.js shares this, so it keeps to what that may use.

function chosenLanguage() {
  try {
    return localStorage.language;
  } catch {
    return undefined; // storage is refused
  }
}

/** `words` has the first screen's words by language. */
export function languageAmong(words) {
  return [chosenLanguage()]
    .concat(navigator.languages || navigator.language, "en")
    .map((tag) => String(tag).split("-")[0].toLowerCase())
    .filter((code) => Object.keys(words).some((known) => known === code))[0];
}

export function translate(screen, words) {
  [].forEach.call(screen.querySelectorAll("[data-words]"), (element) => {
    element.textContent = words[element.getAttribute("data-words")];
  });
}
