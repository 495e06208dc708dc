// Sets the language and the theme before anything is drawn.
// From the build: `sentences` by language, and `mayUseStorage`.

const storage = (() => {
  try {
    return (mayUseStorage && window.localStorage) || undefined;
  } catch {
    return undefined; // Where storage is refused, even looking at it throws.
  }
})();

const linked = new URLSearchParams(location.hash.slice(1));

function savedSettings() {
  try {
    return JSON.parse(storage.getItem("applejack:settings")) ?? {};
  } catch {
    return {};
  }
}

function chooseLanguage(saved) {
  const wishes = [linked.get("lang"), new URLSearchParams(location.search).get("lang"), saved];
  const plain = (code) => String(code).toLowerCase().replace("_", "-");
  const known = (wish) => Object.keys(sentences).find((code) => plain(code) === wish);
  const candidates = [...wishes, ...navigator.languages].map(plain);
  return candidates.flatMap((wish) => [wish, wish.split("-")[0]]).map(known).find(Boolean) ?? "en";
}

const { language: savedLanguage, theme } = savedSettings();
const language = chooseLanguage(savedLanguage);
document.documentElement.lang = language.replace("_", "-");
if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;

function say(key) {
  return sentences[language][key];
}

function translate(root) {
  for (const element of root.querySelectorAll("[data-say]")) {
    element.textContent = say(element.dataset.say);
  }
}
