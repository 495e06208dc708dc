// Brings an element's content up to date, disturbing the reader as little as possible.

const MORPH = {
  morphStyle: "innerHTML",
  restoreFocus: true,
  callbacks: {
    beforeNodeMorphed: (oldNode, newNode) => !isUpToDate(oldNode, newNode),
    beforeAttributeUpdated(name, element) {
      // The browser and the reader open and close these, not the markup.
      if (name === "open") return !element.matches("dialog, details");
      // Not ignoreActiveValue, which would also freeze the label of a focused button.
      if (name === "value") return !(element === document.activeElement && isTypedInto(element));
      return true;
    },
  },
};

function isTypedInto(element) {
  return element.matches("input:not([type=checkbox], [type=radio]), textarea") && !element.readOnly;
}

/** A slot inside another region is patched on its own: see `slot` in kit/regions.py. */
function isUpToDate(oldNode, newNode) {
  if (newNode.id && newNode.id === oldNode.id && newNode.hasAttribute("data-region")) return true;
  return oldNode.isEqualNode(newNode);
}

const parser = document.createElement("template");

/**
 * A tap patches a dozen slots, and Idiomorph's care for forms and for elements that change their
 * parent would be a quarter of its time. Slots have neither, so their nodes are matched in order.
 */
function patch(id, html) {
  const element = document.getElementById(id);
  if (!element.hasAttribute("data-region") || element.querySelector("input")) {
    return void Idiomorph.morph(element, html, MORPH);
  }
  parser.innerHTML = html;
  matchChildren(element, parser.content);
}

function matchChildren(parent, wanted) {
  let next = parent.firstChild;
  const removeUpTo = (kept) => {
    while (next !== kept) {
      const passed = next;
      next = next.nextSibling;
      passed.remove();
    }
  };
  for (let node = wanted.firstChild, following; node; node = following) {
    following = node.nextSibling;
    const old = counterpart(node, next);
    if (!old) {
      parent.insertBefore(node, next);
      continue;
    }
    removeUpTo(old);
    next = old.nextSibling;
    if (!isUpToDate(old, node)) matchNode(old, node);
  }
  removeUpTo(null);
}

function counterpart(node, candidate) {
  while (node.id && candidate && candidate.id !== node.id) candidate = candidate.nextSibling;
  return candidate?.nodeName === node.nodeName && candidate.id === node.id ? candidate : null;
}

function matchNode(old, node) {
  if (node.nodeType === Node.TEXT_NODE) return void (old.data = node.data);
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of node.getAttributeNames()) {
    const value = node.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  matchChildren(old, node);
}
