// Reads `&poster=`, the list of what to draw that applejack/ui/embedding/drawing.py writes.
// Anyone can write such a list, so it chooses only among the page's own pieces, by bounded
// numbers. Whatever else it holds makes this throw, before anything has been shown.
// From the build: `varieties`.

const MOST = { packed: 4000, json: 20000, heaps: 32, pieces: 16, offer: 32, players: 4, name: 60 };
const REACH = 260;

const pieces = new Map(
  [...document.getElementById("pieces").content.querySelectorAll("[data-piece]")].map((piece) => [
    piece.dataset.piece,
    piece,
  ]),
);

function insist(condition) {
  if (!condition) throw new Error("The drawing is damaged");
}

function integer(value, least, most) {
  insist(Number.isInteger(value) && least <= value && value <= most);
  return value;
}

function list(value, most, each) {
  insist(Array.isArray(value) && value.length <= most);
  return value.map(each);
}

/** Its packing has a checksum, so one that was cut short or altered fails here. */
async function unpacked(packed) {
  insist(packed.length <= MOST.packed);
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
  const reader = bytes.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  let json = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    json += new TextDecoder().decode(chunk.value); // It is ASCII, so no letter spans two chunks.
    insist(json.length <= MOST.json);
  }
  return JSON.parse(json);
}

function placed(element, x, y, size = 100) {
  const at = [x, y].map((value) => integer(value, -REACH, REACH));
  element.setAttribute("transform", `translate(${at}) scale(${integer(size, 20, 150) / 100})`);
  return element;
}

function heap(content) {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  const copy = ([name, x, y, size]) => {
    insist(pieces.has(name));
    return placed(pieces.get(name).cloneNode(true), x, y, size);
  };
  group.append(...list(content, MOST.pieces, copy));
  return group;
}

function player([name, honey]) {
  insist(typeof name === "string" && [...name].length <= MOST.name);
  return { name, honey: integer(honey, 0, 999) };
}

async function readDrawing(packed) {
  const data = await unpacked(packed);
  // A snippet may have been edited, so that it now opens another game or another moment.
  insist(typeof data.link === "string" && location.hash.startsWith(`#${data.link}`));
  insist(data.at === Number(linked.get("at")));
  const players = list(data.players, MOST.players, player);
  const seat = (value) => integer(value, 0, players.length - 1);
  const figure = (value) => integer(value, 0, 999);
  const figures = ["at", "moves", "turn", "turns", "lap", "trees", "pastures"];
  return {
    ...Object.fromEntries(figures.map((key) => [key, figure(data[key])])),
    players,
    seat: seat(data.seat),
    mover: data.mover === null ? null : seat(data.mover),
    groups: list(data.groups, varieties.length, figure),
    orchard: list(data.orchard, MOST.heaps, ([x, y, content]) => placed(heap(content), x, y)),
    offer: list(data.offer, MOST.offer, heap),
  };
}
