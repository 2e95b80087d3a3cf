// Buzzers: controls that answer as a finger comes down, and to a key of their own.

function presses(page, link, signal) {
  const pressable = (event) => event.target.closest?.('[data-on="press"]');
  const report = (control) => {
    if (!control.hasAttribute("aria-disabled")) link.send({ control: control.dataset.control });
  };

  let answered = false;
  page.addEventListener("pointerdown", (event) => {
    const control = event.button === 0 && pressable(event);
    answered = Boolean(control);
    if (control) report(control);
  });
  page.addEventListener(
    "click",
    (event) => {
      // A click with no count comes from the keyboard or a screen reader.
      if (!event.detail && pressable(event)) report(pressable(event));
      // The lifting finger must not press whatever has just appeared under it.
      else if (event.detail && answered) event.stopPropagation();
    },
    { capture: true },
  );

  const shortcut = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { target } = event;
    if (target.isContentEditable || target.closest?.("input, textarea, select, dialog")) return;
    // On a keyboard with no Latin letters, the key in that letter's place stands in.
    const letter = /^[\0-\x7f]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const control = page.querySelector(`[aria-keyshortcuts="${CSS.escape(letter.toUpperCase())}"]`);
    if (!control?.offsetParent || page.querySelector("dialog[open]")) return;
    // The window hears it before JupyterLab, which would take it as a notebook command.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) report(control);
  };
  window.addEventListener("keydown", shortcut, { capture: true, signal });
}
