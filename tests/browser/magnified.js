// What is cut off, covered or out of reach on this page, as a list of complaints.
() => {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const named = (part) => `${part.localName}.${part.classList} “${part.textContent.slice(0, 30)}”`;
  const unseen = (part) => part && (getComputedStyle(part).clipPath === "inset(50%)" || unseen(part.parentElement));
  const shown = (part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !unseen(part);
  const found = [];
  const spare = document.documentElement.scrollWidth - innerWidth;
  if (spare > 0) found.push(`the page scrolls ${spare}px sideways`);

  const lines = [];
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const part = text.parentElement;
    if (!text.data.trim() || part.closest("svg, textarea, select") || !shown(part)) continue;
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let scrolled = false;
    for (let outer = part; outer !== front.parentElement && !scrolled; outer = outer.parentElement) {
      const { overflowX, overflowY, textOverflow, position, fontSize } = getComputedStyle(outer);
      scrolled = overflowY === "auto" || position === "sticky";
      // An ellipsis is for a name of any length, which is whole one press away.
      if (!["hidden", "clip"].includes(overflowX) || textOverflow === "ellipsis") continue;
      const edge = outer.getBoundingClientRect();
      const across = Math.max(edge.left - box.left, box.right - edge.right);
      const down = Math.max(edge.top - box.top, box.bottom - edge.bottom);
      if (across > 1 || down > parseFloat(fontSize) / 3) found.push(`cut off: ${named(part)}`);
    }
    if (box.left < -1) found.push(`off the page: ${named(part)}`);
    if (!scrolled && getComputedStyle(part).textOverflow !== "ellipsis") {
      lines.push(...[...range.getClientRects()].map((line) => [part, line]));
    }
  }
  lines.forEach(([part, one], at) => {
    for (const [other, two] of lines.slice(at + 1)) {
      const across = Math.min(one.right, two.right) - Math.max(one.left, two.left);
      const down = Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top);
      // A marker that sits on its own number hides nothing.
      if (part.textContent !== other.textContent && across > 3 && down > 0.6 * Math.min(one.height, two.height)) {
        found.push(`${named(part)} is written over ${named(other)}`);
      }
    }
  });

  // The guard against a repeated press goes by itself, within a second.
  const topmost = (x, y) => document.elementsFromPoint(x, y).find((part) => !part.matches(".sl-spot-guard")) ?? null;
  const start = scrollY;
  for (const control of front.querySelectorAll("a[href], button, input, select, textarea, summary")) {
    if (!shown(control)) continue;
    control.scrollIntoView({ block: "nearest" });
    const [{ x, y, width, height }] = control.getClientRects();
    // Cards in a hand are fanned, and each must show the 24px that a finger needs.
    const [top, strip] = [width / 2, Math.min(24, width / 2)].map((by) => topmost(x + by, y + height / 2));
    if (!control.contains(top) && !control.contains(strip)) found.push(`${named(control)} is under ${top ? named(top) : "the edge"}`);
  }
  scrollTo(0, start);
  return found;
}
