// Sends messages to Python and waits for each to be answered, so that silence can be reported.

const PATIENCE_MS = 8000;
const LOOK_EVERY_MS = 1500;

function download(name, parts, type) {
  const url = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

// `lost` is called with true when Python cannot be reached, and with false when it can again.
function connect(model, root, lost, signal) {
  const view = Math.random().toString(36).slice(2);
  const waiting = new Map();
  let count = 0;
  let alarm;
  let quiet = () => {};

  let silent = false;
  let misses = 0;
  let announced = false;
  const announce = () => {
    // One miss may be the connection coming straight back.
    const now = silent || misses > 1;
    if (now !== announced) lost((announced = now));
  };
  // Asking Python would keep an idle Binder alive, so this only looks at the socket.
  const watch = setInterval(() => {
    const kernel = model.widget_manager?.kernel;
    const gone = kernel && (kernel.connectionStatus !== "connected" || kernel.status === "dead");
    misses = gone ? misses + 1 : 0;
    announce();
  }, LOOK_EVERY_MS);

  const review = () => {
    root.setAttribute("aria-busy", waiting.size > 0);
    if (!waiting.size) quiet();
    else alarm ??= setTimeout(() => announce((silent = true)), PATIENCE_MS);
  };
  signal.addEventListener("abort", () => {
    clearTimeout(alarm);
    clearInterval(watch);
  });

  model.on("msg:custom", (message, buffers) => {
    if (message.view !== view) return;
    if (message.download) download(message.download, buffers, message.mime);
    if (!("done" in message)) return;
    waiting.get(message.done)?.();
    waiting.delete(message.done);
    alarm = clearTimeout(alarm);
    silent = false;
    announce();
    // After whatever was waiting on this answer has had its turn to send.
    queueMicrotask(review);
  });

  const post = (message, buffers = []) =>
    new Promise((resolve) => {
      waiting.set(++count, resolve);
      review();
      try {
        model.send({ ...message, id: count, view }, undefined, buffers);
      } catch {
        // The kernel is known to be dead.
        announce((silent = true));
      }
    });

  // For a slider or a draft: one value in flight, and only the newest waiting behind it.
  const unsent = new Map();
  let inFlight = 0;
  const flush = () => {
    for (const [control, { value, answered }] of unsent) {
      inFlight += 1;
      post({ control, value }).then(() => {
        answered();
        if (!--inFlight) flush();
      });
    }
    unsent.clear();
  };
  const sendLatest = (control, value, answered) => {
    unsent.set(control, { value, answered });
    if (!inFlight) flush();
  };
  const send = (message, buffers) => {
    // What was typed goes first: this message may take its field off the screen.
    flush();
    return post(message, buffers);
  };

  return { view, send, sendLatest, whenQuiet: (then) => (quiet = then) };
}
