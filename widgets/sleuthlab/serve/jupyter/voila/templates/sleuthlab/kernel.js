// When a page closes, Voila asks the server to end its kernel. Without this cookie the request is
// refused and the kernel stays.
if (!/\b_xsrf=/.test(document.cookie)) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=${document.currentScript.dataset.baseUrl}; SameSite=Lax`;
}

// The Back button can bring a page back whole, after its kernel has gone.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// ipywidgets looks for a widget every 100 ms for two seconds, and does not look once more at the
// end. A widget that came during the last wait would never be shown.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const manager = app.widgetManager;
    const find = manager?.get_model.bind(manager);
    if (!find) return;
    manager.get_model = (id) =>
      find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});
