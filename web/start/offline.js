// The page's side of sw.js: says when the game is stored, and when a new version is waiting.

let registration;

const announce = (news) => document.dispatchEvent(new Event(`applejack:${news}`));

function watch(worker) {
  if (!worker) return;
  const report = () => {
    if (worker.state === "installed" && registration.active) announce("update");
    if (worker.state === "activated") worker.postMessage("is it stored?");
  };
  worker.addEventListener("statechange", report);
  report();
}

async function keepOffline() {
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data !== "stored" || page.dataset.offline) return;
    page.dataset.offline = "ready";
    announce("offline");
  };
  // This needs no network if the worker is there already.
  registration = await navigator.serviceWorker.register("sw.js");
  [registration.active, registration.waiting, registration.installing].forEach(watch);
  registration.addEventListener("updatefound", () => watch(registration.installing));

  // An installed app is rarely loaded afresh, so it also looks whenever it comes back into view.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  if (registration.active) lookForUpdate();
}

/** Chromium puts a take-over off for minutes if a request crosses it. Any navigation resumes it. */
function resumeTakeOver() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "icon.svg" });
  frame.onload = () => frame.remove();
  document.body.append(frame);
}

function applyUpdate() {
  const worker = registration?.waiting;
  if (!worker) return location.reload(); // Another tab has let it in already.
  const resuming = setInterval(resumeTakeOver, 2000);
  worker.addEventListener("statechange", () => {
    clearInterval(resuming); // The page lives on if its reload is declined.
    if (worker.state !== "activating") location.reload();
  });
  worker.postMessage("take over");
}
