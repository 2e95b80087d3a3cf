// Reads out what an element's `data-say` holds, when those words were not on the page before.
// A live region that a redraw has only just added is not read, so this one stays outside the page.

const MOST_SAID = 10;

function sayer(root, page) {
  const log = Object.assign(document.createElement("div"), { className: "sl-unseen sl-said" });
  Object.assign(log, { role: "log", ariaLive: "polite" });
  root.append(log);
  let before = new Set();
  return () => {
    const now = new Set([...page.querySelectorAll("[data-say]")].map((each) => each.dataset.say));
    for (const textContent of now) {
      if (!textContent || before.has(textContent)) continue;
      log.append(Object.assign(document.createElement("p"), { textContent }));
    }
    while (log.children.length > MOST_SAID) log.firstChild.remove();
    before = now;
  };
}
