// The whole stylesheet, the other art and the rules have arrived.

{
  const rest = document.getElementById("the-rest").content;
  document.querySelector(".shell-sprite svg").append(rest.querySelector("defs"));
  restHasArrived = true;

  const wanted = tapped?.dataset.do === "rules";
  if (wanted) remember(undefined);
  if (wanted || asked().get("go") === "rules") openRules();
}
