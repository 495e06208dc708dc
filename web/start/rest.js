// Puts the whole stylesheet in place of the start screen's part of it, and adds the other art.

{
  const rest = document.getElementById("the-rest");
  document.getElementById("first-style").replaceWith(rest.content.querySelector("style"));
  document.querySelector(".shell-sprite svg").append(rest.content.querySelector("defs"));
  rest.remove();
  restHasArrived = true;

  const wanted = tapped?.dataset.do === "rules";
  if (wanted) remember(undefined);
  if (wanted || asked().get("go") === "rules") openRules();
}
