// In a class, the home page gets a teacher's own dashboards only by showing the key.

const shelf = document.querySelector(".home-teach > div");
const clear = () => shelf.querySelectorAll(".home-own").forEach((card) => card.remove());
const keeper = teacherKey(clear);

addEventListener("pageshow", () => {
  clear();
  keeper.find(async (key) => {
    const { cards = "" } = await present(key);
    clear();
    shelf.insertAdjacentHTML("beforeend", cards);
  });
});
