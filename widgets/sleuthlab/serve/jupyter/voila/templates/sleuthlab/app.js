// When a page closes, Voila asks the server to end its kernel. Without this cookie the request is
// refused and the kernel stays.
if (!/\b_xsrf=/.test(document.cookie)) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=${document.currentScript.dataset.baseUrl}; SameSite=Lax`;
}

const WIDGET = ".sl, .jupyter-widgets";

// A page can lose its kernel to another tab before it has connected. Voila would then wait for
// ever, or show each widget's name in its place.
async function checkKernel() {
  const config = document.querySelector("#jupyter-config-data");
  if (!config || document.querySelector(WIDGET)) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  const reply = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
  if (reply?.status !== 404) return;
  clearInterval(checking);
  document.body.classList.add("ended");
}
const checking = setInterval(checkKernel, 5000);

// A `body:has()` rule could do this, but then every redraw would restyle the whole page.
new MutationObserver((_, observer) => {
  if (!document.querySelector(`${WIDGET}, .jp-RenderedText, .jp-RenderedMarkdown`)) return;
  document.querySelector(".waiting").hidden = true;
  observer.disconnect();
  clearInterval(checking);
  checkKernel();
}).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });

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
