// Shows each countdown running. Python alone decides when time is up.

const HURRY_MS = 5000;

function countdowns(root, signal) {
  const ends = new WeakMap();
  const tick = () => {
    for (const dial of root.querySelectorAll(".sl-countdown")) {
      const told = dial.dataset.left;
      if (ends.get(dial)?.told !== told) {
        ends.set(dial, { told, at: performance.now() + Number(told) });
      }
      const left = Math.max(0, ends.get(dial).at - performance.now());
      const seconds = String(Math.ceil(left / 1000));
      if (dial.textContent !== seconds) dial.textContent = seconds;
      dial.style.setProperty("--left", left / Number(dial.dataset.span));
      dial.classList.toggle("sl-hurry", left <= HURRY_MS);
    }
  };
  const interval = setInterval(tick, 100);
  signal.addEventListener("abort", () => clearInterval(interval));
  return tick;
}
