// Puts the styles and the art that the start screen could do without in their places.

{
  const rest = document.getElementById("the-rest");
  for (const sheet of rest.content.querySelectorAll("style[id]")) {
    document.getElementById(sheet.id).replaceWith(sheet);
  }
  document.querySelector(".shell-sprite svg").append(rest.content.querySelector("defs"));
  rest.remove();
  restHasArrived = true;

  const wanted = tapped?.dataset.do === "rules";
  if (wanted) remember(undefined);
  if (wanted || asked().get("go") === "rules") openRules();
}
