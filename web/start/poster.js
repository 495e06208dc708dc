// The poster says what the link holds, and gives way to the game when the reader asks for it.

const kind = ["replay", "position", "game", "deal", "new"].find((key) => linked.has(key));
const score = linked.get("beat") ?? "";
const caption = document.getElementById("caption");
const play = document.getElementById("play");

translate(document);
if (kind === "deal" && /^\d{1,3}$/.test(score)) {
  caption.textContent = say("beat").replace("{score}", score);
} else if (kind) {
  caption.textContent = say(kind);
}
if (kind === "replay") play.querySelector("span").textContent = say("watch");

// Replaced, not followed, so that the article's Back button still leaves the article.
play.addEventListener("click", () => {
  location.replace(`embedded.html${location.search}${location.hash}`);
});
addEventListener("hashchange", () => location.reload());
