// Keeps a screen's work in the browser's storage. It never writes over work that it has not seen:
// that goes to Python, which carries on from it.

function keep(model, link, warn, signal) {
  const key = `sleuthlab:${model.get("shelf")}`;
  const read = () => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  };
  const write = (text) => {
    try {
      localStorage.setItem(key, text);
      warn("storage", null);
    } catch {
      warn("storage", "This browser is not keeping your work. Download it before you leave.");
    }
  };

  let seen;
  let asking = 0;
  const catchUp = () => {
    const stored = read();
    if (stored === seen) return false;
    const arriving = seen === undefined;
    seen = stored;
    asking += 1;
    link.send({ found: stored, arriving }).then(() => {
      asking -= 1;
      save();
    });
    return true;
  };
  const save = () => {
    if (asking || catchUp()) return;
    if (!model.get("saved") || model.get("saved") === seen) return;
    write(model.get("saved"));
    seen = read();
  };

  model.on("change:saved", save);
  model.on("msg:custom", (message) => {
    try {
      if (message.roll_call) model.send({ present: true });
    } catch {
      // The page is closing, and silence is the right answer.
    }
  });
  // A tab catches up when its user comes back to it, before they can act on stale work.
  window.addEventListener("focus", catchUp, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  catchUp();
}
