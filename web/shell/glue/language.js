export const languages = () => navigator.languages.join();

export function setLanguage(code) {
  document.documentElement.lang = code;
  try {
    localStorage.language = code; // for the first screen, which is drawn before Python starts
  } catch (refusal) {
    console.warn(refusal);
  }
}
