// Turns away a browser that is too old, before the download. It runs where the loader would not
// even parse: the build makes ES5 of it, and refuses const and let. Call nothing newer either.
import { languageAmong, translate } from "./boot-words.js";

// The first that matches, as each also claims to be those after it. Every iOS browser is Safari.
var BROWSERS = [
  { name: "iOS", least: "16.4", version: /(?:iPhone|iPad).*? OS (\d+)_(\d+)/ },
  { name: "Samsung Internet", least: "22", version: /SamsungBrowser\/(\d+)/ },
  { name: "Firefox", least: "121", version: /Firefox\/(\d+)/ },
  { name: "Chrome", least: "111", version: /Chrome\/(\d+)/ },
  { name: "Safari", least: "16.4", version: /Version\/(\d+)\.(\d+).*Safari/ },
];

// Features decide, as a user agent may say anything. It only gives the message a name.
function isRecent() {
  try {
    // Lookbehind came to Safari with `static {}`, which only eval could try.
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop the script from parsing
    new RegExp("(?<=a)");
    return (
      CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))")
    );
  } catch {
    return false;
  }
}

function rank(version) {
  var parts = version.split(".");
  return 100 * parts[0] + Number(parts[1] || 0);
}

function reason(words) {
  var browser = BROWSERS.filter((it) => it.version.test(navigator.userAgent))[0];
  var found = browser?.version.exec(navigator.userAgent).slice(1).join(".");
  if (browser && rank(found) < rank(browser.least)) {
    return words.outdated
      .replace("{found}", `${browser.name} ${found}`)
      .replace("{least}", `${browser.name} ${browser.least}`);
  }
  var all = BROWSERS.map((it) => `${it.name} ${it.least}`);
  return words.unfit.replace("{browsers}", all.join(", "));
}

function turnAway(screen) {
  var words = JSON.parse(screen.getAttribute("data-plan")).words;
  var language = languageAmong(words);
  document.documentElement.lang = language;
  translate(screen, words[language]);
  document.getElementById("boot-reason").textContent = reason(words[language]);
  screen.setAttribute("data-state", "failed");
}

if (!isRecent()) turnAway(document.getElementById("boot"));
