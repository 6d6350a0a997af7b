export const languages = () => navigator.languages.join();

export function markLanguage(code) {
  // Even the same value would have the whole page styled again.
  if (document.documentElement.lang !== code) document.documentElement.lang = code;
}

export function setLanguage(code) {
  markLanguage(code);
  try {
    localStorage.language = code; // for the first screen, which is drawn before Python starts
  } catch (refusal) {
    console.warn(refusal);
  }
}
