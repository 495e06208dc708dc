// Left alone, PyScript, Pyodide and micropip would fetch their files one after another, show no
// progress, and hang when one breaks off. So everything is requested here at once, and their own
// calls to fetch() are answered with what has arrived.

const STALLED_AFTER_MS = 30_000;

const networkFetch = window.fetch.bind(window);
const addressOf = (name) => new URL(build.base + name, location.href).href;
const isModule = (name) => /\.m?js$/.test(name);

class DownloadError extends Error {}

function inflate(stream) {
  return stream.pipeThrough(new DecompressionStream("gzip"));
}

/** The response as its reader expects it, whatever the host knows about file types. */
function prepare(name, response) {
  if (name.endsWith(".gzip")) return new Response(inflate(response.body));
  const headers = { "Content-Type": "application/wasm" };
  const mislabelled = response.headers.get("Content-Type") !== headers["Content-Type"];
  return name.endsWith(".wasm") && mislabelled ? new Response(response.body, { headers }) : response;
}

async function measure(response, expected, onBytes) {
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    onBytes(part.value.length);
  }
  if (received !== expected) throw new Error(`${received} bytes instead of ${expected}`);
}

/** Lets fetch() answer from `responses`, once for each address. */
function intercept(responses) {
  window.fetch = (request, options) => {
    const address = new URL(request.url ?? request, location.href).href;
    const response = responses.get(address);
    responses.delete(address);
    if (!responses.size) window.fetch = networkFetch;
    return response ?? networkFetch(request, options);
  };
}

/** Calls `onSign` whenever a part of a second copy of this file arrives. */
async function sound(name, signal, onSign) {
  // Past the cache, where it might have to wait for the first copy.
  const response = await networkFetch(addressOf(name), { cache: "no-store", signal });
  if (response.ok) await measure(response, build.sizes[name], onSign);
}

/** Passes on each count of a file's bytes, and raises the alarm when none has come for long. */
function watchProgress(onProgress, onStall) {
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  const modules = new Set(singleFile ? [] : Object.keys(build.sizes).filter(isModule));
  let received = 0;
  let alarm, doubt, sounding;

  function putOffAlarm() {
    clearTimeout(alarm);
    if (received < total) alarm = setTimeout(onStall, STALLED_AFTER_MS);
  }

  // import() says nothing until a module is whole, so on a slow line its silence proves nothing.
  // A second copy does show its progress, and cannot overtake a first that is still arriving.
  function soundModules() {
    sounding = new AbortController();
    for (const name of modules) sound(name, sounding.signal, putOffAlarm).catch(() => {});
  }

  function wait() {
    putOffAlarm();
    sounding?.abort();
    clearTimeout(doubt);
    if (modules.size) doubt = setTimeout(soundModules, STALLED_AFTER_MS / 2);
  }

  wait();
  return function count(name, bytes) {
    modules.delete(name);
    received += bytes;
    onProgress(received / total);
    wait();
  };
}

/** Names the file in whatever goes wrong, unless the browser could not read its JavaScript. */
function blame(name, loading) {
  return loading.catch((error) => {
    throw error instanceof SyntaxError ? error : new DownloadError(`${name}: ${error.message}`);
  });
}

function fetchFiles(get, count) {
  const responses = new Map();

  async function load(name) {
    let handOver;
    const address = addressOf(name.replace(/\.gzip$/, ""));
    responses.set(address, new Promise((resolve) => (handOver = resolve)));
    const response = await get(name);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const whole = measure(response.clone(), build.sizes[name], (bytes) => count(name, bytes));
    // WebAssembly compiles as it arrives. Nothing else is handed over unless it is whole.
    if (!name.endsWith(".wasm")) await whole;
    handOver(prepare(name, response));
    await whole;
  }

  intercept(responses);
  const files = Object.keys(build.sizes).filter((name) => !isModule(name));
  return Promise.all(files.map((name) => blame(name, load(name))));
}

/** Imports every module, which sets PyScript going. `onCore` gets its exports before it runs. */
function importModules(count, onCore) {
  const waiting = new Set(Object.keys(build.sizes).filter(isModule));

  function load(pattern) {
    const names = [...waiting].filter((name) => pattern.test(name));
    const loads = names.map(async (name) => {
      waiting.delete(name);
      const module = await blame(name, import(addressOf(name)));
      count(name, build.sizes[name]);
      return module;
    });
    return Promise.all(loads);
  }

  // In this order: PyScript takes a missing parser for a bad configuration, and WebKit lets a
  // second importer of its core run before the first has finished.
  async function loadPyScript() {
    await load(/\/toml-/);
    onCore(...(await load(/\/core\.js$/)));
    await load(/./);
  }
  return Promise.all([load(/\.mjs$/), loadPyScript()]);
}
