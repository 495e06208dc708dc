// Until Python takes over: shows the start screen and the rules as the build drew them, and
// remembers the last tap. See applejack/ui/stills.py.

const framed = window.top !== window;
const rules = document.getElementById("dialog");

let tapped; // The button that Python is to press.
let restHasArrived = false;
let byKeyboard = false;
let onOwnEntry = false; // Whether this script has added the history's present entry.

const asked = () => new URLSearchParams(location.hash.slice(1));
const visitAndIndex = () => /^(.+):(\d+)$/.exec(history.state)?.slice(1);

function still(name) {
  const markup = document.getElementById(`still-${name}`)?.innerHTML;
  return markup?.replace(/<!--(picture-\d+)-->/g, (_comment, picture) => still(picture));
}

/** Whether Python will show the very screen that the build drew. In doubt it is not shown. */
function isNewcomer() {
  const plain = ([key, value]) => key === "lang" || (key === "go" && /^(home|rules)$/.test(value));
  if (![...asked()].every(plain) || savedSettings().apples === "symbols") return false;
  if (!storage) return true;
  try {
    const keys = [storage, sessionStorage].flatMap(Object.keys);
    const visit = JSON.parse(sessionStorage.getItem(`applejack:visit:${visitAndIndex()?.[0]}`));
    const elsewhere = visit?.draft || visit?.screens.length > 1;
    return !elsewhere && !keys.some((key) => /^applejack:(?!settings$|visit:)/.test(key));
  } catch {
    return false;
  }
}

function showFirstScreen() {
  const newcomer = isNewcomer();
  if (newcomer !== loadingScreen.isConnected) return;
  const fill = (id, wanted) => {
    document.getElementById(id).innerHTML = wanted ? still(`${id}-${language}`) : "";
  };
  fill("screen", newcomer);
  fill("notices", newcomer && framed);
  (newcomer ? document.body : statusArea).prepend(waiting);
  if (newcomer) loadingScreen.remove();
  else document.body.prepend(loadingScreen);
}

function remember(button) {
  tapped?.removeAttribute("aria-busy");
  tapped = button;
  tapped?.setAttribute("aria-busy", "true");
  waiting.toggleAttribute("data-awaited", Boolean(tapped));
  if (tapped) showStage(statusLine.textContent); // So that a screen reader says it.
}

/** It has the whole page restyled, so it waits until there is more than the start screen to show. */
function useWholeStylesheet() {
  const rest = document.getElementById("the-rest");
  if (!rest) return;
  document.getElementById("first-style").replaceWith(rest.content.querySelector("style"));
  rest.remove();
}

/** Returns false if they have yet to arrive. */
function openRules() {
  if (!restHasArrived) return false;
  useWholeStylesheet();
  rules.innerHTML = still(`dialog-${language}`);
  rules.showModal();
  rules.lastElementChild.focus({ preventScroll: true });
  if (!framed && !onOwnEntry) addEntry();
  return true;
}

/** For Back to close the rules. It is written as applejack/ui/core/history.py would write it. */
function addEntry() {
  const [visit, index] = visitAndIndex() ?? [Math.random().toString(36).slice(2), 0];
  history.replaceState(`${visit}:${index}`, "");
  history.pushState(`${visit}:${Number(index) + 1}`, "");
  onOwnEntry = true;
}

function onClick({ target, detail }) {
  const button = target.closest("button[data-do]");
  byKeyboard = !detail;
  if (target === rules || button?.dataset.do === "close") rules.close();
  else if (button && !(button.dataset.do === "rules" && openRules())) remember(button);
}

function onTravel() {
  const followedLink = history.state === null;
  // Closing the rules leaves their entry behind, since going back could cross with Python's start.
  if (onOwnEntry && !followedLink && !rules.open) history.back();
  onOwnEntry = false;
  rules.close();
  showFirstScreen();
  if (followedLink || !tapped?.isConnected) remember(undefined);
  if (followedLink && asked().get("go") === "rules") openRules();
}

/** Stops listening, and returns the messages that bring Python to where the reader is. */
function handOver() {
  beforePython.abort();
  useWholeStylesheet();
  const messages = [
    asked().get("go") === "rules" && ["close", ""],
    tapped && [tapped.dataset.do, tapped.dataset.value ?? ""],
    rules.open && ["rules", ""],
  ];
  if (!rules.open && (tapped || loadingScreen.isConnected)) dropQueuedClicks();
  remember(undefined);
  return { messages: messages.filter(Boolean), byKeyboard };
}

/** Those made while Python held the thread were aimed at a screen that has gone. */
function dropQueuedClicks() {
  queueMicrotask(() => {
    const drawnAt = new Event("").timeStamp;
    const drop = (event) => event.timeStamp < drawnAt && event.stopPropagation();
    addEventListener("click", drop, { capture: true, signal: AbortSignal.timeout(1000) });
  });
}

translate(document);
loadingScreen.hidden = false;
showFirstScreen();
document.addEventListener("click", onClick, { signal: beforePython.signal });
addEventListener("popstate", onTravel, { signal: beforePython.signal });
