// Part of web/dragging.py. It tells a drag from a tap, so that a tap costs no call into Python.

const SLOP_PIXELS = 10;

function watchDrags(selector, lift, move, drop, cancel) {
  let held = null;
  const letGo = (lifted) => {
    if (held?.lifted) lifted();
    held = null;
  };
  document.addEventListener("pointerdown", (press) => {
    const element = press.isPrimary && !press.button && press.target.closest(selector);
    if (!element) return;
    letGo(cancel);
    held = { element, press, lifted: false };
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (held?.press.pointerId !== pointerId) return;
    const moved = Math.hypot(clientX - held.press.clientX, clientY - held.press.clientY);
    if (!held.lifted && moved > SLOP_PIXELS) {
      held.lifted = true;
      lift(held.element);
    }
    if (held.lifted) move(clientX, clientY);
  });
  document.addEventListener("pointerup", ({ pointerId, clientX, clientY }) =>
    letGo(held?.press.pointerId === pointerId ? () => drop(clientX, clientY) : cancel),
  );
  document.addEventListener("pointercancel", () => letGo(cancel));
}
