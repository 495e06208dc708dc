// The loading screen, and what it turns into when the start fails.

const page = document.documentElement;
const loadingScreen = document.getElementById("shell");
const statusArea = document.getElementById("shell-status");
const progressBar = statusArea.querySelector("progress");
const statusLine = statusArea.querySelector("[role=status]");

function showProgress(fraction) {
  // In steps, since every repaint is taken from the time that Python has to start.
  if (fraction - progressBar.value >= 0.02) progressBar.value = fraction;
}

function showStage(sentence) {
  statusLine.textContent = sentence;
}

function showFailure(sentence, details) {
  if (page.dataset.state === "error") return; // The first failure is the cause of the others.
  const failure = document.getElementById("shell-failure").content.cloneNode(true);
  translate(failure);
  failure.querySelector("[data-error]").textContent = sentence;
  failure.querySelector("button").addEventListener("click", () => location.reload());
  if (details) failure.querySelector("pre").textContent = details;
  else failure.querySelector("details").remove();
  statusArea.replaceChildren(failure);
  document.getElementById("app").replaceChildren();
  if (!loadingScreen.isConnected) document.body.prepend(loadingScreen);
  page.dataset.state = "error";
}

function showGame() {
  loadingScreen.remove();
  page.dataset.state = "ready";
}
