// Part of web/motion.py. From Python, reading these rectangles would slow the tap down.

function fly(sourceId, targetId, duration) {
  const [source, target] = [sourceId, targetId].map((id) => document.getElementById(id));
  if (!source || !target) return;
  const start = source.getBoundingClientRect();
  const end = target.ownerSVGElement.getBoundingClientRect();
  // The target lives in a picture 100 units high.
  const units = 100 / (end.height || 100);
  const dx = (start.x + start.width / 2 - end.x - end.width / 2) * units;
  const dy = (start.y + start.height / 2 - end.y - end.height / 2) * units;
  target.animate({ translate: [`${dx}px ${dy}px`, "0 0"] }, { duration, easing: "ease-out" });
}
