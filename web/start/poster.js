// The poster shows what the link holds, and gives way to the game when the reader asks for it.
// From the build: `varieties`.

const KINDS = ["replay", "puzzle", "position", "game", "deal", "new"];
const TILES_IN_A_ROW = 7;

const byId = (id) => document.getElementById(id);
const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);
const kind = KINDS.find((key) => linked.has(key));

function worded(key, details) {
  return say(key).replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

function sayWhatItIs() {
  const score = linked.get("beat") ?? "";
  if (kind === "deal" && /^\d{1,3}$/.test(score)) {
    byId("caption").textContent = worded("beat", { score });
  } else if (kind) {
    byId("caption").textContent = say(kind);
  }
  const action = { replay: "watch", puzzle: "solve" }[kind] ?? "play";
  byId("play").querySelector("span").textContent = say(action);
}

function showOrchard({ orchard, seat, players, trees, pastures, groups }) {
  const { name } = players[seat];
  const sizes = groups.flatMap((n, index) => (n ? `${say(`variety-${varieties[index]}`)} ${n}` : []));
  const description = [
    `${name ? worded("orchard", { name }) : say("solo")}.`,
    worded("contents", { trees, pastures }),
    sizes.length ? worded("groups", { groups: sizes.join(", ") }) : "",
  ];
  byId("orchard").append(...orchard);
  byId("orchard").classList.add(`seat-${seat}`);
  byId("orchard").setAttribute("aria-label", description.join(" ").trim());
}

function showOffer({ offer }) {
  const rows = Math.ceil(offer.length / TILES_IN_A_ROW);
  for (const tile of offer) byId("offer").appendChild(copyOf("tile")).append(tile);
  byId("offer").hidden = !rows;
  byId("offer").style.setProperty("--rows", rows);
  byId("offer").style.setProperty("--columns", Math.ceil(offer.length / rows));
  byId("offer").setAttribute("aria-label", `${say("offer")}: ${offer.length}`);
}

function showFigures({ at, moves, turn, turns, players, mover }) {
  if (kind === "replay" && at) byId("caption").textContent = worded("moment", { number: at, moves });
  const when = mover === null ? say("over") : worded("turn", { number: turn, turns });
  const who = mover !== null && players.length > 1 && worded("mover", players[mover]);
  byId("moment").textContent = who ? `${when} · ${who}` : when;
  for (const [seat, { name, honey }] of players.entries()) {
    const item = byId("players").appendChild(copyOf("player"));
    item.classList.add(`seat-${seat}`);
    item.querySelector("span").textContent = name;
    item.querySelector("svg").setAttribute("aria-label", say("honey"));
    item.querySelector("b").textContent = honey;
  }
}

/** `html[data-poster]` is `position` or `title`, and until then nothing shows that might change. */
async function draw() {
  const root = document.documentElement;
  const drawing = await readDrawing(linked.get("poster")).catch(() => null);
  if (drawing) {
    for (const show of [showOrchard, showOffer, showFigures]) show(drawing);
    root.dataset.lap = drawing.lap;
  }
  root.dataset.poster = drawing ? "position" : "title";
}

translate(document);
sayWhatItIs();
document.documentElement.dataset.poster = "reading";
draw();

// Replaced, not followed, so that the article's Back button still leaves the article.
byId("play").addEventListener("click", () => {
  location.replace(`embedded.html${location.search}${location.hash}`);
});
addEventListener("hashchange", () => location.reload());
