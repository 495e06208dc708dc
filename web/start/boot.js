// Starts Python, and gives web/main.py the few things that it needs from JavaScript.
// The build joins the scripts of this folder into one, after the constant `build`.

// How much of the progress bar is filled once each step is done.
const DOWNLOADED = 0.8;
const PYTHON_RUNS = 0.9;
const GAME_INSTALLED = 0.97;

const PLAIN_TEXT = "text/plain;charset=utf-8";

Object.assign(sentences[language], build.sentences[language]);

const singleFile = build.mode === "single-file";
const starting = new AbortController();
const restoreIndexedDB = hideIndexedDB();

window.applejackShell = {
  storage,
  singleFile,
  embedded: build.mode === "embedded",
  framed: window.top !== window,
  home: singleFile ? location.href.split(/[?#]/)[0] : new URL("./", location.href).href,
  notices: new URL("notices.txt", location.href).href,
  relays: build.relays,
  routes: build.routes,
  pyodide: undefined,
  importExtra,
  patch,
  fly,
  watchDrags,
  applyUpdate,
  handOver,
  fail: (details) => showFailure(say("crashed"), details),
  ready() {
    if (starting.signal.aborted) return;
    starting.abort();
    restoreIndexedDB();
    showGame();
    // See quickstart/sitecustomize.py. What is alive by now need never be looked at again.
    applejackShell.pyodide.runPython("import gc; gc.freeze(); gc.enable()");
    // Only now, or a first visit would download everything twice. Many frames refuse.
    if (build.mode === "site") keepOffline().catch(() => {});
  },
};

function explain(error) {
  if (starting.signal.aborted) return;
  const details = error?.message ?? String(error);
  if (error instanceof DownloadError) showFailure(say("interrupted"), details);
  else if (error instanceof WebAssembly.CompileError) showFailure(say("unsupported"), details);
  else showFailure(say("crashed"), details);
}

/** Each layer has its own way of keeping quiet about a failure. */
function listenForFailures({ signal }) {
  addEventListener("error", (event) => explain(event.error ?? event.message), { signal });
  addEventListener("unhandledrejection", (event) => explain(event.reason), { signal });

  // Pyodide only logs it when its WebAssembly does not compile.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parameters) => {
    WebAssembly.instantiateStreaming = instantiate;
    const instance = instantiate(...parameters);
    // A download that broke off fails here too, and gets a moment to say so first.
    instance.catch((error) => setTimeout(explain, 100, error));
    return instance;
  };
}

/** PyScript catches what main.py raises, and passes it to its stderr. */
function listenToPython({ io }) {
  const log = io.stderr;
  io.stderr = (output) => {
    log(output);
    if (output instanceof Error) explain(output);
  };
  showProgress(GAME_INSTALLED);
}

async function start() {
  if (location.protocol === "file:" && !singleFile) return showFailure(say("unserved"));
  listenForFailures(starting);
  document.addEventListener("applejack:python", () => showProgress(PYTHON_RUNS));

  const get = singleFile ? await unpack() : (name) => networkFetch(addressOf(name));
  if (singleFile) applejackShell.notices = await blobAddress(get("notices.txt"), PLAIN_TEXT);
  const count = watchProgress(
    (fraction) => showProgress(fraction * DOWNLOADED),
    () => explain(new DownloadError("Nothing has arrived for half a minute.")),
  );
  await Promise.all([
    fetchFiles(get, count),
    importModules(count, ({ hooks }) => hooks.main.onReady.add(listenToPython)),
  ]);
  showStage(say("starting"));
}

start().catch(explain);
