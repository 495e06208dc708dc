// Refuses a browser that is too old, before anything is shown or fetched. See docs/hosting.md.
// It is ES5, since such a browser may not even parse the other scripts.
// From the build: `refusals` by language.

(function () {
  var needed = [
    "selector(:has(a))", // Firefox 121
    "(animation-composition: add)", // Chrome 112, the oldest that was tried
    "(color: color-mix(in oklab, red, red))",
    "(width: 1cqw)"
  ];
  // DecompressionStream came with Safari 16.4.
  var runsPython = window.WebAssembly && window.DecompressionStream;
  if (runsPython && CSS.supports(needed.join(" and "))) return;

  var root = document.documentElement;
  // Without `say`, preferences.js did not run and has chosen no language.
  var wish = window.say ? root.lang.replace("-", "_") : navigator.language.split("-")[0];
  var code = refusals[wish] ? wish : "en";
  root.lang = code.replace("_", "-");
  root.setAttribute("data-state", "error");
  // The rest of the page becomes the text of <plaintext>, so none of its scripts runs.
  document.write(
    '<main id="shell-status" class="shell-refusal"><h1>Applejack</h1>' +
      '<p role="alert" data-error></p></main><plaintext hidden>'
  );
  document.querySelector("[data-error]").textContent = refusals[code];
})();
