// Shows a returning player their orchard while Python loads. It reads the saved game itself, and
// copies pieces that the build drew: see orchard_pieces in applejack/ui/stills.py.

{
  /** The seat that the table will show: this device's, or the person who is or was last to move. */
  const seatInView = ({ seat, record: { players } }, turn) => {
    const earlier = players.map((_, back) => (turn - back + players.length) % players.length);
    return seat?.number ?? earlier.find((number) => !players[number].computer) ?? 0;
  };

  const draw = (save) => {
    const { players, actions } = save.record;
    const placings = actions.map((text) => text.split(" ")).filter(([, , cell]) => cell);
    const seat = seatInView(save, placings.length);
    const pieces = document.getElementById("still-orchard").content;
    const copy = (name) => pieces.querySelector(`[data-piece="${name}"]`).cloneNode(true);
    const picture = copy(players[seat].orchard);
    for (const [verb, tile, cell, turns] of placings.filter((_, n) => n % players.length === seat)) {
      const plot = copy(verb === "plant" ? tile : "pasture");
      const degrees = 60 * (turns ?? 0);
      // The fruit goes round with the tile, and stays upright.
      plot.setAttribute("transform", `rotate(${degrees})`);
      for (const part of plot.children) {
        part.setAttribute("transform", `${part.getAttribute("transform") ?? ""} rotate(${-degrees})`);
      }
      picture.querySelector(`[data-plot="${cell}"]`).replaceChildren(plot);
    }
    if (savedSettings().apples === "symbols") {
      for (const apple of picture.querySelectorAll("[href^='#apple-']:not([href*=tree])")) {
        apple.setAttribute("href", apple.getAttribute("href").replace("#", "#spare-"));
      }
    }
    const chosen = picture.dataset.colours.split(" ").indexOf(players[seat].colour);
    for (const part of ["fence", "fence-side"]) {
      picture.style.setProperty(`--seat-${part}`, `var(--seat-${chosen < 0 ? seat : chosen}-${part})`);
    }
    picture.dataset.orchard = seat;
    return picture;
  };

  // A link brings a game of its own.
  if (storage && [...asked().keys()].every((key) => key === "lang" || key === "go")) {
    try {
      const open = sessionStorage.getItem("applejack:open") ?? storage.getItem("applejack:open");
      const save = JSON.parse(storage.getItem(`applejack:game:${open}`));
      if (save) {
        loadingScreen.querySelector(".shell-art").replaceWith(draw(save));
        loadingScreen.dataset.returning = "";
        useWholeStylesheet();
      }
    } catch {
      // The card stays. Python will say what is wrong with the game.
    }
  }
}
