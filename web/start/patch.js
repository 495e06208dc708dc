// Brings an element's content up to date, disturbing the reader as little as possible.

const MORPH = {
  morphStyle: "innerHTML",
  restoreFocus: true,
  callbacks: {
    beforeNodeMorphed: (oldNode, newNode) =>
      !isSameRegion(oldNode, newNode) && !oldNode.isEqualNode(newNode),
    beforeAttributeUpdated(name, element) {
      // The browser and the reader open and close these, not the markup.
      if (name === "open") return !element.matches("dialog, details");
      // Not ignoreActiveValue, which would also freeze the label of a focused button.
      if (name === "value") return !(element === document.activeElement && isTypedInto(element));
      return true;
    },
  },
};

/** A region inside another is patched on its own: see `slot` in kit/regions.py. */
function isSameRegion(oldNode, newNode) {
  return newNode.hasAttribute?.("data-region") && oldNode.id === newNode.id;
}

function isTypedInto(element) {
  return element.matches("input:not([type=checkbox], [type=radio]), textarea") && !element.readOnly;
}

function patch(element, html) {
  Idiomorph.morph(element, html, MORPH);
}
