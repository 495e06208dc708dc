// The loading screen, and what it turns into when the start fails.

const beforePython = new AbortController();
const page = document.documentElement;
const loadingScreen = document.getElementById("shell");
const statusArea = document.getElementById("shell-status");
const waiting = document.getElementById("shell-waiting");
const progressBar = waiting.querySelector("progress");
const statusLine = waiting.querySelector("[role=status]");

function showProgress(fraction) {
  // In steps, since every repaint is taken from the time that Python has to start.
  if (fraction - progressBar.value >= 0.02) progressBar.value = fraction;
}

function showStage(sentence) {
  statusLine.textContent = sentence;
}

function showFailure(sentence, details) {
  if (page.dataset.state === "error") return; // The first failure is the cause of the others.
  beforePython.abort();
  const failure = document.getElementById("shell-failure").content.cloneNode(true);
  translate(failure);
  failure.querySelector("[data-error]").textContent = sentence;
  failure.querySelector("button").addEventListener("click", () => location.reload());
  if (details) failure.querySelector("pre").textContent = details;
  else failure.querySelector("details").remove();
  waiting.remove();
  statusArea.replaceChildren(failure);
  for (const region of document.getElementById("app").children) {
    region.close?.();
    region.replaceChildren();
  }
  document.body.prepend(loadingScreen);
  page.dataset.state = "error";
}

function showGame() {
  loadingScreen.remove();
  waiting.remove();
  page.dataset.state = "ready";
}
