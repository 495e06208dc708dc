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

/** Fetches every file with `get`, and imports the modules, which sets PyScript going. */
async function download(get, onProgress, onStall) {
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  const responses = new Map();
  let received = 0;
  let watchdog = setTimeout(onStall, STALLED_AFTER_MS);

  function count(bytes) {
    received += bytes;
    onProgress(received / total);
    clearTimeout(watchdog);
    watchdog = setTimeout(onStall, STALLED_AFTER_MS);
  }

  async function load(name, size) {
    if (isModule(name)) return import(addressOf(name)).then(() => count(size));
    const { promise, resolve } = withResolvers();
    responses.set(addressOf(name.replace(/\.gzip$/, "")), promise);
    const response = await get(name);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const whole = measure(response.clone(), size, count);
    // WebAssembly compiles as it arrives. Nothing else is handed over unless it is whole.
    if (!name.endsWith(".wasm")) await whole;
    resolve(prepare(name, response));
    await whole;
  }

  const loads = Object.entries(build.sizes).map(([name, size]) =>
    load(name, size).catch((error) => {
      throw error instanceof SyntaxError ? error : new DownloadError(`${name}: ${error.message}`);
    }),
  );
  intercept(responses);
  await Promise.all(loads).finally(() => {
    clearTimeout(watchdog);
    onStall = () => {};
  });
}

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}
