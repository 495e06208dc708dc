// Keeps one whole version of the site, and answers from it before asking the network.
// From the build: `VERSION`, and `FILES`, the checksum of each file by name.

const SCOPE = self.registration.scope;
// Caches belong to an origin, which other copies of the game may share.
const FAMILY = `applejack ${SCOPE} `;
const CACHE = FAMILY + VERSION;
// The tabs that are known to run this version. Forgetting them only puts off the tidying.
const openedHere = new Set();

/** Files in a folder are named after their contents, so a stored one is always the right one. */
const isImmutable = (name) => name.includes("/");

async function obtain(name) {
  const address = SCOPE + name;
  const stored = isImmutable(name) && (await caches.match(address));
  if (stored) return stored;
  // The checksum refuses a file that is cut short, or that is of another version.
  const request = (cache) => fetch(address, { cache, integrity: FILES[name] });
  const response = await request("force-cache").catch(() => request("reload"));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  // Some hosts redirect index.html, and a page may not be answered with a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function install() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map(obtain));
  const isNew = !(await caches.has(CACHE));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(names.map((name, i) => cache.put(SCOPE + name, responses[i])));
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
}

/** Drops other versions, once no tab can be running one and none is on its way in. */
async function tidy() {
  const tabs = await self.clients.matchAll();
  const versions = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CACHE);
  if (!tabs.every(({ id }) => openedHere.has(id))) return;
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(versions.map((key) => caches.delete(key)));
}

/** Other apps on this origin, and the browser, may have cleared the cache since it was filled. */
async function confirmStored(tab) {
  const stored = await (await caches.open(CACHE)).keys();
  if (stored.length < Object.keys(FILES).length) await install();
  await tidy();
  tab.postMessage("stored");
}

async function answer(request, name) {
  // A tab that still runs the last version may yet ask for one of its fonts or extras.
  const where = isImmutable(name) ? {} : { cacheName: CACHE };
  const stored = await caches.match(SCOPE + name, { ...where, ignoreVary: true });
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "is it stored?") event.waitUntil(confirmStored(event.source));
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  if (event.request.mode === "navigate") openedHere.add(event.resultingClientId);
  const name = address.slice(SCOPE.length) || "index.html";
  if (Object.hasOwn(FILES, name) || /^(runtime|extras)-\w+\//.test(name)) {
    event.respondWith(answer(event.request, name));
  }
});
