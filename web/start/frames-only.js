// The embed's pages save nothing, which makes sense only inside someone else's page.

if (window.top === window) {
  const game = location.protocol === "file:" ? "index.html" : "./";
  location.replace(game + location.search + location.hash);
}
