// Part of web/dragging.py. Calling Python for every press, only to ignore it, would slow each tap.

function listenOn(selector, type, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest(selector);
    if (element) handler(event, element);
  });
}
