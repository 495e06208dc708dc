// The whole stylesheet, the other art and the rules have arrived.

{
  restHasArrived = true;

  const wanted = tapped?.dataset.do === "rules";
  if (wanted) remember(undefined);
  if (wanted || asked().get("go") === "rules") openRules();
}
