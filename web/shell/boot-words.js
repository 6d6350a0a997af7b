// The first screen's language. browser-check.js shares this, so it keeps to what that may use.

function chosenLanguage() {
  try {
    return localStorage.language;
  } catch {
    return undefined; // storage is refused
  }
}

function bare(tag) {
  return String(tag).split("-")[0].toLowerCase();
}

// Simplified Chinese does not fit a wish for Traditional, nor the bare "zh" that browsers add to it.
function isPassedOver(tag, at, tags) {
  return /,zh-(hant|tw|hk|mo)/i.test(`,${tag === "zh" ? tags.slice(0, at) : tag}`);
}

/** `words` has the first screen's words by language. text/tags.py has the whole rule. */
export function languageAmong(words) {
  return [chosenLanguage()]
    .concat(navigator.languages || navigator.language, "en")
    .filter((tag, at, tags) => !isPassedOver(tag, at, tags))
    .map((tag) => Object.keys(words).filter((code) => bare(code) === bare(tag))[0])
    .filter(Boolean)[0];
}

export function translate(screen, words) {
  [].forEach.call(screen.querySelectorAll("[data-words]"), (element) => {
    element.textContent = words[element.getAttribute("data-words")];
  });
}
