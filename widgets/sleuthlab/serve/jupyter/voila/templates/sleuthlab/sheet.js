// For a notebook that is not an app: what Jupyter leaves unnamed or unsaid.

function trouble(words, action, act) {
  const text = Object.assign(document.createElement("pre"), { textContent: words, tabIndex: 0 });
  const button = Object.assign(document.createElement("button"), { textContent: action, onclick: act });
  document.querySelector(".sheet-trouble").replaceChildren(text, button);
}

function watch(kernel) {
  // Jupyter shows a mistake in a callback only if an Output widget has caught it.
  kernel.iopubMessage.connect((_, { header, content }) => {
    if (header.msg_type !== "error") return;
    const words = content.traceback.join("\n").replace(/\x1b\[[\d;]*m/g, "");
    setTimeout(() => {
      if (document.querySelector("#rendered_cells").innerText.includes(words.split("\n")[0])) return;
      trouble(words, "Close", ({ target }) => target.parentNode.replaceChildren());
    }, 300);
  });
  let cut = false;
  const check = () => {
    const lost = kernel.connectionStatus !== "connected" || /dead|restarting/.test(kernel.status);
    if (lost) trouble("This page has lost touch with Python.", "Reload", () => location.reload());
    else if (cut) document.querySelector(".sheet-trouble").replaceChildren();
    cut = lost;
  };
  setInterval(check, 4000);
}

function mend(cells) {
  const each = (selector, change) => cells.querySelectorAll(selector).forEach(change);
  const label = (part) => part.closest(".widget-inline-hbox, .widget-inline-vbox")?.querySelector(".widget-label");
  each(":is(.noUi-handle, .jupyter-widgets :is(input, select, textarea)):not(.sl *)", (control) => {
    if ([...(control.labels ?? [])].some((named) => named.textContent.trim())) return;
    control.ariaLabel = label(control)?.textContent.trim() || "Value";
  });
  each("img:not([alt], .sl *)", (image) => (image.alt = "A picture with no description"));
  // A keyboard must be able to scroll whatever is wider than the page.
  each(":is(.jp-OutputArea-output, .jp-RenderedMarkdown, .widget-box, pre):not([tabindex], .sl *)", (box) => {
    if (box.scrollWidth > box.clientWidth + 1) box.tabIndex = 0;
  });
}

let watching = false;
let due;
const look = () => {
  due = null;
  const cells = document.querySelector("#rendered_cells");
  if (!cells || cells.style.display) return;
  document.querySelector(".sheet-waiting").hidden = true;
  // Voila moves the cells out of it.
  if (!cells.closest("main")) {
    document.querySelector("body > main")?.remove();
    cells.role = "main";
  }
  mend(cells);
  const kernel = window.jupyterapp?.widgetManager?.kernel;
  if (kernel && !watching) watch(kernel);
  watching ||= Boolean(kernel);
};
const soon = () => (due ??= setTimeout(look, 100));
new MutationObserver(soon).observe(document, { childList: true, subtree: true, attributeFilter: ["style"] });
addEventListener("resize", soon);
