// Brings the page in line with new HTML, keeping every element that it can. Focus, scrolling,
// half-typed answers and running animations all survive a redraw.

const keyOf = (node) => node.dataset?.key ?? node.dataset?.control ?? node.dataset?.slot;

function morphChildren(parent, wanted) {
  const keyed = new Map();
  const plain = [];
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    if (key === undefined) plain.push(child);
    else keyed.set(key, child);
  }
  const pairs = [...wanted.childNodes].map((next) => {
    const key = keyOf(next);
    if (key === undefined) {
      const at = plain.findIndex((old) => old.nodeName === next.nodeName);
      return [at < 0 ? undefined : plain.splice(at, 1)[0], next];
    }
    const old = keyed.get(key);
    keyed.delete(key);
    return [old?.nodeName === next.nodeName ? old : undefined, next];
  });
  // Removing first means that the survivors need not move, which would cost them their focus.
  const kept = new Set(pairs.map(([old]) => old));
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
  let cursor = parent.firstChild;
  for (const [old, next] of pairs) {
    const node = old ?? next;
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
    if (old) morph(old, next);
  }
}

function morph(old, next) {
  if (old.isEqualNode(next)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = next.nodeValue;
    return;
  }
  const newValue = next.getAttribute("value");
  const valueChanged = old.getAttribute("value") !== newValue;
  for (const { name } of [...old.attributes]) {
    // The browser owns `open`, on a dialog and on details.
    if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // Python's echo of a field lags behind the hand that is changing it.
  const inHand = old === document.activeElement && old.dataset.on === "input";
  if (valueChanged && old.nodeName === "INPUT" && !inHand) old.value = newValue ?? "";
  if (!("slot" in old.dataset)) morphChildren(old, next);
}
