// A tab that is out of view does not try, or it would take the place of the one that is in use.
const tryAgain = () => document.hidden || location.reload();
document.addEventListener("visibilitychange", tryAgain);
if (document.currentScript.dataset.keepTrying === "yes") setInterval(tryAgain, 10_000);

// The page that this one replaces may only now have let go of its place, so one try comes soon.
const tried = history.state?.tried;
history.replaceState(null, "");
if (!tried) {
  setTimeout(() => {
    if (document.hidden) return;
    history.replaceState({ tried: true }, "");
    location.reload();
  }, 1000);
}
