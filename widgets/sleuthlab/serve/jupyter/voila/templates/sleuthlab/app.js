const WIDGET = ".sl, .jupyter-widgets";

// A page can lose its kernel to another tab before it has connected. Voila would then wait for
// ever, or show each widget's name in its place.
async function checkKernel() {
  const config = document.querySelector("#jupyter-config-data");
  if (!config || document.querySelector(WIDGET)) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  // A hub refuses even a GET without this.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  const reply = await fetch(`${baseUrl}api/kernels/${kernelId}`, { headers }).catch(() => null);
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
