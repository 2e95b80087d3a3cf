// Sends messages to Python and waits for each to be answered, so that silence can be reported.

const PATIENCE_MS = 8000;

function connect(model, root, warn, signal) {
  const view = Math.random().toString(36).slice(2);
  const waiting = new Map();
  let count = 0;
  let alarm;

  const review = () => {
    root.setAttribute("aria-busy", waiting.size > 0);
    if (waiting.size && !alarm) {
      const words = "Sleuth Lab is not answering. Reload the page to carry on from where you were.";
      alarm = setTimeout(() => warn("silence", words), PATIENCE_MS);
    }
  };
  signal.addEventListener("abort", () => clearTimeout(alarm));

  model.on("msg:custom", (message, buffers) => {
    if (message.view !== view) return;
    if (message.download) {
      const url = URL.createObjectURL(new Blob(buffers, { type: message.mime }));
      Object.assign(document.createElement("a"), { href: url, download: message.download }).click();
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
      return;
    }
    waiting.get(message.done)?.();
    waiting.delete(message.done);
    alarm = clearTimeout(alarm);
    warn("silence", null);
    // After whatever was waiting on this answer has had its turn to send.
    queueMicrotask(review);
  });

  const post = (message, buffers = []) =>
    new Promise((resolve) => {
      waiting.set(++count, resolve);
      review();
      model.send({ ...message, id: count, view }, undefined, buffers);
    });

  // For a slider or a draft: one value in flight, and only the newest waiting behind it.
  const unsent = new Map();
  let inFlight = 0;
  const flush = () => {
    for (const [control, value] of unsent) {
      inFlight += 1;
      post({ control, value }).then(() => --inFlight || flush());
    }
    unsent.clear();
  };
  const sendLatest = (control, value) => {
    unsent.set(control, value);
    if (!inFlight) flush();
  };
  const send = (message, buffers) => {
    // What was typed goes first: this message may take its field off the screen.
    flush();
    return post(message, buffers);
  };

  return { send, sendLatest };
}
