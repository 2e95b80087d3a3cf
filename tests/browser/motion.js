// Plays every animation on the page again, a step at a time, and lists what any of them disturbs.
() => {
  const page = document.querySelector(".sl-page");
  page.hidden = true;
  page.getBoundingClientRect();
  page.hidden = false;
  const animations = page.getAnimations({ subtree: true });
  const seek = (animation, share) => {
    const { delay, duration } = animation.effect.getTiming();
    animation.currentTime = delay + duration * share;
  };
  for (const animation of animations) {
    animation.pause();
    seek(animation, 1);
  }
  const controls = [...page.querySelectorAll("button, a, input, select, summary, canvas")];
  const { documentElement: all } = document;
  const measure = () => ({
    size: [all.scrollWidth, all.scrollHeight > all.clientHeight].join(),
    boxes: controls.map((control) => control.getBoundingClientRect()),
  });
  const still = measure();
  const sides = ["left", "top", "right", "bottom"];
  const found = new Set();
  for (const [name, alike] of Map.groupBy(animations, (each) => each.animationName ?? each.transitionProperty)) {
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      alike.forEach((animation) => seek(animation, share));
      const { size, boxes } = measure();
      if (size !== still.size) found.add(`${name} makes the page scroll`);
      const moved = controls.find((_, at) => sides.some((side) => Math.abs(boxes[at][side] - still.boxes[at][side]) > 1));
      if (moved) found.add(`${name} moves ${moved.dataset.control ?? moved.textContent}`);
    }
  }
  for (const animation of animations) animation.play();
  return [...found];
}
