// Makes an image of each of a screen's stock pictures while the page is idle. An image is one element
// to style and lay out, where the same picture inline is dozens.

// Returns a function that gives a picture as an image that can be painted at once, if it has one.
// `made` is called with each picture as its image becomes ready.
function stock(model, signal, made) {
  const images = new Map();
  const idle = () => new Promise((done) => (window.requestIdleCallback ?? setTimeout)(done));
  const make = async (svg) => {
    await idle();
    if (signal.aborted || images.has(svg)) return;
    const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    signal.addEventListener("abort", () => URL.revokeObjectURL(src));
    const image = Object.assign(new Image(), { src, alt: "", draggable: false });
    await image.decode();
    // The first painting of an image costs the most, so it is not left for a click.
    new OffscreenCanvas(64, 64).getContext("2d").drawImage(image, 0, 0, 64, 64);
    images.set(svg, image);
    made(svg);
  };
  // A picture that cannot be made into an image stays inline.
  const makeAll = () => Promise.allSettled((model.get("stock") ?? []).map(make));
  model.on("change:stock", makeAll);
  makeAll();
  return (svg) => {
    const copy = images.get(svg)?.cloneNode();
    return copy?.complete ? copy : undefined;
  };
}
