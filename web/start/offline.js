// The page's side of sw.js: says when the game is stored, and when a new version is waiting.

let registration;

async function keepOffline() {
  const announce = (news) => document.dispatchEvent(new Event(`applejack:${news}`));
  const workers = navigator.serviceWorker;
  registration = await workers.register("sw.js", { updateViaCache: "none" }).catch(
    // Without a network, the worker that served this page is as good.
    async (error) => (await workers.getRegistration()) ?? Promise.reject(error),
  );

  function watch(worker) {
    if (!worker) return;
    const report = () => {
      if (worker.state === "installed" && registration.active) announce("update");
      if (worker.state === "activated" && !page.dataset.offline) {
        page.dataset.offline = "ready";
        announce("offline");
      }
    };
    worker.addEventListener("statechange", report);
    report();
  }
  [registration.active, registration.waiting, registration.installing].forEach(watch);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  registration.active?.postMessage("tidy");

  // An installed app is rarely loaded afresh, so it also looks whenever it comes back into view.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function applyUpdate() {
  const worker = registration?.waiting;
  if (!worker) return location.reload(); // Another tab has let it in already.
  worker.addEventListener("statechange", () => {
    if (worker.state !== "activating") location.reload();
  });
  worker.postMessage("take over");
}
